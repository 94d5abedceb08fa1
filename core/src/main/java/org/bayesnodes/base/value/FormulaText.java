package org.bayesnodes.base.value;

import java.math.BigDecimal;
import java.math.MathContext;

/** A sum of products, such as "1.5 - 2 * x", with enough digits to give the curve. */
public final class FormulaText {
  private static final int DIGITS = 5;

  private final MathContext digits;
  private final StringBuilder text = new StringBuilder();

  /** {@code lost} is the number of digits that cancel between the products. */
  public FormulaText(double lost) {
    digits = new MathContext((int) Math.min(17, DIGITS + lost));
  }

  /** The digits that raw powers lose where x lies about this centre, in a range of this width. */
  public static double digitsLost(double centre, double width, int degree) {
    return width > 0 && degree > 0 ? degree * Math.log10(1 + Math.abs(centre) / width) : 0;
  }

  /** Adds a coefficient times a factor, which is empty for a constant. */
  public void add(double coefficient, String factor) {
    text.append(text.isEmpty() ? (coefficient < 0 ? "-" : "") : coefficient < 0 ? " - " : " + ");
    text.append(number(Math.abs(coefficient))).append(factor.isEmpty() ? "" : " * ").append(factor);
  }

  public String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = decimal(value).round(digits).stripTrailingZeros();
    return Math.abs(value) >= 1 && Math.abs(value) < 1e9
        ? rounded.toPlainString()
        : rounded.toString();
  }

  /** Scaling gives 15 digits, in a fraction of the time that it takes to spell all of them. */
  private BigDecimal decimal(double value) {
    double scale = 14 - Math.floor(Math.log10(Math.abs(value)));
    return digits.getPrecision() <= 9 && Math.abs(scale) < 300
        ? BigDecimal.valueOf(Math.round(value * Math.pow(10, scale)), (int) scale)
        : BigDecimal.valueOf(value);
  }

  @Override
  public String toString() {
    return text.isEmpty() ? "0" : text.toString();
  }
}
