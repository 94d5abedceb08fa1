// The window around a dialog. It mounts KNIME's front end, passes its calls on, and presses Apply.

const root = document.getElementById("dialog").attachShadow({ mode: "open" });
const calls = new Set();
const faults = [];
let dialog = null;
let listeners = [];
let alerts = [];
let applied = null;
let onApplied = null;

const knime = {
  getConfig: () => ({ extensionType: "dialog", hasNodeView: false }),
  callNodeDataService({ serviceType, dataServiceRequest }) {
    const call = fetch(`service/${serviceType}`, { method: "POST", body: dataServiceRequest })
      .then(async (reply) => {
        const text = await reply.text();
        if (!reply.ok) {
          throw new Error(text);
        }
        return serviceType === "initial_data" ? text : { result: text };
      })
      .finally(() => calls.delete(call));
    calls.add(call);
    return call;
  },
  addPushEventListener(type, listener) {
    listeners.push({ type, listener });
    return () => (listeners = listeners.filter((each) => each.listener !== listener));
  },
  sendAlert(alert) {
    alerts.push(...(alert.warnings ?? [alert]).map((each) => each.message));
  },
  onApplied: ({ isApplied }) => onApplied(isApplied),
  onDirtyStateChange() {},
  publishData() {},
  setControlsVisibility() {},
};

// The front end expects its window to have a logger of this name.
const consola = console;
console.error = (...words) => faults.push(words.join(" "));
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(event.reason));

document.getElementById("apply").onclick = async () => {
  applied = new Promise((resolve) => (onApplied = resolve));
  await settle();
  listeners.filter(({ type }) => type === "ApplyDataEvent").forEach(({ listener }) => listener());
};

async function mount(path) {
  const frontEnd = await import(`/${path}`);
  dialog?.teardown();
  listeners = [];
  alerts = [];
  dialog = frontEnd.default(root, knime);
}

/** Waits until KNIME has answered every call, and the answers are drawn. */
async function settle() {
  do {
    await Promise.allSettled(calls);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  } while (calls.size > 0);
  if (faults.length > 0) {
    throw new Error(`The front end failed: ${faults.splice(0).join("; ")}`);
  }
}
