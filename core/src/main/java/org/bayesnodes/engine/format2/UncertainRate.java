package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;

/**
 * A rate whose logarithm is normal. Where that has an SD s above 1, the true mean comes from rates
 * far beyond the interval. The mean and the SD then count s² as 2s − 1, and stay in the bulk.
 */
record UncertainRate(double logMedian, double logVariance) implements Distribution {
  /** By how much the logarithm of the mean exceeds that of the median. */
  static double lift(double logVariance) {
    return logVariance <= 1 ? logVariance / 2 : Math.sqrt(logVariance) - 0.5;
  }

  /** The variance over the squared mean. */
  double relativeVariance() {
    return Math.expm1(2 * lift(logVariance));
  }

  private ScaledT log() {
    return new ScaledT(logMedian, Math.sqrt(logVariance), StudentT.NORMAL);
  }

  @Override
  public double mean() {
    return Math.exp(logMedian + lift(logVariance));
  }

  @Override
  public double sd() {
    return mean() * Math.sqrt(relativeVariance());
  }

  @Override
  public double logDensity(double rate) {
    return rate > 0 ? log().logDensity(Math.log(rate)) - Math.log(rate) : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double atMost(double rate) {
    return rate > 0 ? log().atMost(Math.log(rate)) : 0;
  }

  @Override
  public double atLeast(double rate) {
    return rate > 0 ? log().atLeast(Math.log(rate)) : 1;
  }

  @Override
  public double quantile(double probability) {
    return Math.exp(log().quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return Math.exp(log().upperQuantile(tail));
  }
}
