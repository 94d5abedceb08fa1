package org.bayesnodes.math.distribution;

/**
 * An observed value under a predictive distribution: both tails, which include it, and its log
 * density.
 */
public record Score(double atMost, double atLeast, double logDensity) {
  public static final Score NONE = new Score(Double.NaN, Double.NaN, Double.NaN);
}
