package org.bayesnodes.math.distribution;

/** The two ends of an interval. They are NaN where the spread is unknown. */
public record Interval(double lower, double upper) {
  /** The probability that an interval holds, unless the user chooses another. */
  public static final double DEFAULT_LEVEL = 0.95;

  public boolean contains(double value) {
    return value >= lower && value <= upper;
  }
}
