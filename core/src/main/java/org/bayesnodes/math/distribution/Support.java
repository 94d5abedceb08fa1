package org.bayesnodes.math.distribution;

/**
 * The values that a number can take.
 *
 * @param least may be infinite, as may {@code most}
 * @param counts whether they are the whole numbers from 0 on
 */
public record Support(double least, double most, boolean counts) {
  public static final Support ANY =
      new Support(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);

  /** That of the sum of two numbers. */
  Support plus(Support other) {
    return new Support(least + other.least, most + other.most, counts && other.counts);
  }

  /** The nearest value between the two ends. */
  double clamp(double value) {
    return Math.max(least, Math.min(most, value));
  }
}
