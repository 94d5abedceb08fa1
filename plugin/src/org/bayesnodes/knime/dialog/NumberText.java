package org.bayesnodes.knime.dialog;

import java.math.BigDecimal;
import org.bayesnodes.base.run.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a number from a text field. KNIME's number field would change what was typed: it moves a
 * value inside its limits, drops a comma or a percent sign, and cannot be applied while empty.
 */
public final class NumberText {
  private NumberText() {}

  /** A refusal calls the setting by this name, as core's do. */
  public static double decimal(String setting, String text) {
    BigDecimal number = parse(text);
    if (number == null) {
      throw refusal(setting, "a number such as 2.5, without commas", text);
    }
    return number.doubleValue();
  }

  /** The same for a whole number. */
  public static int whole(String setting, String text) {
    Integer number = parseWhole(text);
    if (number == null) {
      throw refusal(setting, "a whole number", text);
    }
    return number;
  }

  static @Nullable BigDecimal parse(String text) {
    try {
      return new BigDecimal(text.strip());
    } catch (NumberFormatException noNumber) {
      return null;
    }
  }

  static @Nullable Integer parseWhole(String text) {
    try {
      return new BigDecimal(text.strip()).intValueExact();
    } catch (NumberFormatException | ArithmeticException notWhole) {
      return null;
    }
  }

  /** Text that reads back as the same number, with an exponent only where it is extreme. */
  static String spell(double number) {
    double size = Math.abs(number);
    return size == 0 || (size > 1e-9 && size < 1e15)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : Double.toString(number);
  }

  private static InputException refusal(String setting, String wanted, String text) {
    return new InputException(
        "The %s must be %s, but is %s."
            .formatted(setting, wanted, text.isBlank() ? "empty" : "'" + text + "'"));
  }
}
