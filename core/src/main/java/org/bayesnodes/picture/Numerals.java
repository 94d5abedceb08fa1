package org.bayesnodes.picture;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as pictures spell them, in any locale. */
final class Numerals {
  static final String MINUS = "−";

  private Numerals() {}

  /** The power of ten of the first digit. */
  static int exponent(double value) {
    return value == 0 ? 0 : exponent(BigDecimal.valueOf(value));
  }

  private static int exponent(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }

  /** To three digits, or more where two numbers this far apart need them to differ. */
  static String apart(double value, double distance) {
    int first = exponent(value);
    int last = distance > 0 ? Math.min(first - 2, exponent(distance) - 1) : first - 2;
    return spell(BigDecimal.valueOf(value), first, first < 7 ? Math.min(last, 0) : last);
  }

  /** To seven digits, without trailing zeros. */
  static String brief(double value) {
    return exact(BigDecimal.valueOf(value).round(new MathContext(7)));
  }

  /** With all its digits, but without trailing zeros. */
  static String exact(BigDecimal value) {
    return spell(value, exponent(value), -value.stripTrailingZeros().scale());
  }

  /** "95%" for 0.95. */
  static String percent(double level) {
    return exact(BigDecimal.valueOf(level).movePointRight(2)) + "%";
  }

  /**
   * One of several numbers that are read together, and so share a notation and their decimals.
   *
   * @param first the power of ten of the largest one's first digit
   * @param last the power of ten of the last digit to show
   */
  static String spell(BigDecimal value, int first, int last) {
    if (value.signum() == 0) {
      return "0";
    }
    boolean plain = first >= -4 && (first < 7 || (first - last >= 4 && first < 16));
    int shift = plain ? 0 : first;
    // No comma below 10,000, where the number may be a year.
    String pattern = "%" + (first >= 4 ? "," : "") + "." + Math.max(0, shift - last) + "f";
    String digits = String.format(Locale.ROOT, pattern, value.movePointLeft(shift));
    return (plain ? digits : digits + "e" + shift).replace("-", MINUS);
  }
}
