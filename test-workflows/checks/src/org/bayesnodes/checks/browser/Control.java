package org.bayesnodes.checks.browser;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.WebElement;

/**
 * A control as it stands on the screen, read by controls.js.
 *
 * @param values what is typed or chosen; "true" or "false" for a tick box
 * @param offers the choices in view, by their words
 * @param handle the field or the tick box, or what opens a closed list
 * @param clearer the button that empties a list of several choices
 * @param twinList whether it is two lists, between which a double click moves a choice
 */
record Control(
    String label,
    List<String> values,
    Map<String, WebElement> offers,
    Optional<WebElement> handle,
    Optional<WebElement> clearer,
    boolean twinList) {

  static List<Control> allIn(Browser browser) {
    return browser.<List<Map<String, Object>>>read("controls()").stream().map(Control::of).toList();
  }

  @SuppressWarnings("unchecked")
  private static Control of(Map<String, Object> read) {
    return new Control(
        (String) read.get("label"),
        (List<String>) read.get("values"),
        (Map<String, WebElement>) read.get("offers"),
        Optional.ofNullable((WebElement) read.get("handle")),
        Optional.ofNullable((WebElement) read.get("clearer")),
        (Boolean) read.get("twinList"));
  }

  @Override
  public String toString() {
    return label + ": " + values;
  }
}
