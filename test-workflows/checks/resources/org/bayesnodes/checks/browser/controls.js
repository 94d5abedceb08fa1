// Reads the controls that are in view. All that the check knows of KNIME's markup is in this file.

const CONTROL = ".dialog-label, .checkbox-input";
const FIELD = "input[type=number], input[type=text]:not(.search-input), textarea";
const OPENER = ".dropdown [aria-haspopup][aria-expanded=false], .multiselect.collapsed .search-input";
const CLEARER = ".twinlist .buttons > :last-child:not(.disabled), .remove-all-tags-button";
const OFFERED = `.dropdown [role=option], .twinlist .list-box:first-child [role=option],
  .multiselect .options label, [role=radiogroup] label, .checkboxes label`;
const CHOSEN = `.dropdown [aria-haspopup], .twinlist .list-box:last-child [role=option],
  .multiselect .tag, [role=radiogroup] label:has(:checked), .checkboxes label:has(:checked)`;

const inView = (parent, selector) =>
  [...parent.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const words = (element) => element.innerText.trim();

function controls() {
  return inView(root, CONTROL).map((control) => {
    const label = control.querySelector("label");
    const tick = control.matches(".checkbox-input") ? label : null;
    const field = inView(control, FIELD)[0];
    return {
      label: words(label),
      values: tick
        ? [String(tick.control.checked)]
        : field
          ? [field.value]
          : inView(control, CHOSEN).map(words),
      offers: Object.fromEntries(inView(control, OFFERED).map((item) => [words(item), item])),
      handle: tick ?? field ?? inView(control, OPENER)[0] ?? null,
      clearer: inView(control, CLEARER)[0] ?? null,
      twinList: control.querySelector(".twinlist") !== null,
    };
  });
}

const emptySections = () =>
  inView(root, ".section").filter((section) => inView(section, CONTROL).length === 0).map(words);

const advancedLink = () => root.querySelector(".advanced-options");
