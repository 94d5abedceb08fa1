package org.bayesnodes.cli.csv;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The running sum of a column, and how much it means if a value equals it. */
final class ColumnSum {
  /** A spreadsheet adds up exact values, but saves rounded ones. */
  private static final double TOLERANCE = 1e-3;

  private double sum;
  private double largest;
  private long terms;
  private double last;
  private double step;

  void add(double value) {
    if (Double.isFinite(value)) {
      step = value - last;
      last = value;
      sum += value;
      largest = Math.max(largest, Math.abs(value));
      terms += value != 0 ? 1 : 0;
    }
  }

  /** How many terms are not zero. */
  long terms() {
    return terms;
  }

  boolean matches(double value) {
    return isClose(value, sum);
  }

  /** Whether a value is at least as large as every term, as a sum is unless terms cancel. */
  boolean isTowering(double value) {
    return Math.abs(value) >= largest;
  }

  /**
   * Rough odds against an ordinary value matching the sum: the number of values that its digits
   * tell apart (37 for 3.7 and for 3700), times (value / largest term)², since an ordinary row
   * seldom towers over all others. A series that doubles or goes on in even steps gets 1.
   */
  double oddsAgainstChance(double value) {
    if (Math.abs(value) <= largest || isClose(value, 2 * last) || isClose(value, last + step)) {
      return 1;
    }
    BigInteger digits = BigDecimal.valueOf(value).stripTrailingZeros().unscaledValue();
    return Math.min(digits.abs().doubleValue(), 1 / TOLERANCE) * Math.pow(value / largest, 2);
  }

  private static boolean isClose(double value, double expected) {
    return Math.abs(value - expected) <= TOLERANCE * Math.abs(expected);
  }
}
