package org.bayesnodes.distribution;

/** The two ends of an interval. They are NaN where the spread is unknown. */
public record Interval(double lower, double upper) {
  public boolean contains(double value) {
    return value >= lower && value <= upper;
  }
}
