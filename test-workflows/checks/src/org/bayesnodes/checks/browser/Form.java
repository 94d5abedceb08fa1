package org.bayesnodes.checks.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bayesnodes.checks.nodes.Outcome;
import org.bayesnodes.checks.nodes.Placed;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/**
 * A node's open dialog, worked as an analyst does. A control is named by its label, or by the start
 * of it. Every action asserts that the control then shows what was chosen or typed.
 */
final class Form {
  private final Browser browser;
  private final Album album;
  private final Placed node;
  private boolean advanced;

  Form(Browser browser, Album album, Placed node) {
    this.browser = browser;
    this.album = album;
    this.node = node;
    open();
  }

  /** Chooses from a list, a switch or radio buttons. Of several choices, only these remain. */
  Form choose(String label, String... choices) {
    control(label).clearer().ifPresent(WebElement::click);
    for (String choice : choices) {
      Control list = control(label);
      list.handle().ifPresent(WebElement::click);
      WebElement item = browser.await(() -> offer(label, choice));
      if (list.twinList()) {
        browser.doubleClick(item);
      } else {
        item.click();
      }
    }
    return shows(label, choices);
  }

  /** Replaces a field's text, and leaves the field. */
  Form type(String label, String text) {
    handle(label).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE, text, Keys.TAB);
    return shows(label, text);
  }

  Form tick(String label) {
    handle(label).click();
    return shows(label, "true");
  }

  Form untick(String label) {
    handle(label).click();
    return shows(label, "false");
  }

  Form showAdvanced() {
    browser.<WebElement>read("advancedLink()").click();
    advanced = true;
    return this;
  }

  Form shows(String label, String... values) {
    browser.await(
        () -> assertThat(find(label).values()).as(label).containsExactlyInAnyOrder(values));
    return this;
  }

  Form hides(String label) {
    assertThat(Control.allIn(browser)).noneMatch(control -> control.label().startsWith(label));
    return this;
  }

  Form applyAndReopen() {
    applyWithoutComplaint();
    open();
    return this;
  }

  /** Applies, executes without a warning, and asserts that the dialog reopens as it was left. */
  Placed run() {
    return runWithWarning("");
  }

  /** The same, where the node must warn with words that match the pattern. */
  Placed runWithWarning(String pattern) {
    List<String> left = snapshot();
    applyWithoutComplaint();
    Outcome.of(node).succeeded(pattern);
    open();
    browser.await(() -> assertThat(snapshot()).as("the reopened dialog").isEqualTo(left));
    return node;
  }

  /** Asserts that Apply or the node refuses the settings, in plain words that match the pattern. */
  Form isRefused(String pattern) {
    String message;
    if (apply()) {
      assertThat(node.tryToRun()).as("whether the node ran with %s", snapshot()).isFalse();
      message = node.message();
    } else {
      message = String.join("\n", alerts());
    }
    assertThat(message).containsPattern(pattern).doesNotContainPattern(Outcome.RAW);
    return this;
  }

  private void open() {
    browser.show(node);
    browser.await(
        () -> assertThat(snapshot()).as("%s", browser.<Object>read("alerts")).isNotEmpty());
    if (advanced) {
      showAdvanced();
    }
  }

  private void applyWithoutComplaint() {
    boolean applied = apply();
    assertThat(alerts()).as("the dialog's messages").isEmpty();
    assertThat(applied).as("whether KNIME took the settings").isTrue();
  }

  private boolean apply() {
    album.addDialog();
    assertThat(browser.<List<String>>read("emptySections()")).as("empty sections").isEmpty();
    browser.pressApply();
    return browser.read("applied");
  }

  /** The messages since the last look. */
  private List<String> alerts() {
    return browser.read("alerts.splice(0)");
  }

  private List<String> snapshot() {
    return Control.allIn(browser).stream().map(Control::toString).toList();
  }

  private WebElement offer(String label, String choice) {
    Control list = find(label);
    assertThat(list.offers().keySet()).as("the choices of '%s'", list.label()).contains(choice);
    return list.offers().get(choice);
  }

  private WebElement handle(String label) {
    return control(label).handle().orElseThrow();
  }

  private Control control(String label) {
    return browser.await(() -> find(label));
  }

  private Control find(String label) {
    List<Control> all = Control.allIn(browser);
    List<Control> found = all.stream().filter(each -> each.label().startsWith(label)).toList();
    assertThat(found).as("controls named '%s' among %s", label, all).hasSize(1);
    return found.get(0);
  }
}
