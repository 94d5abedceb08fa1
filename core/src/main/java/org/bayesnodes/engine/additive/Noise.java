package org.bayesnodes.engine.additive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.math.distribution.Distribution;

/** What a {@link Family} has learned: it turns the curve at a row into distributions. Immutable. */
public interface Noise {
  /** Reads what {@link #write} wrote. */
  @FunctionalInterface
  interface Reader<N extends Noise> {
    N read(DataInput in) throws IOException;
  }

  /**
   * A new observation at x, where the curve has this mean and variance.
   *
   * @param weight the row's weight, or its exposure
   */
  Distribution observation(double mean, double variance, double[] x, double weight);

  /** The mean of observations at x with a weight or exposure of 1. */
  Distribution curve(double mean, double variance, double[] x);

  /** The mean of observations at x with this weight or exposure. A weight does not change it. */
  default Distribution curve(double mean, double variance, double[] x, double weight) {
    return curve(mean, variance, x);
  }

  /** The factor at x for the variance of the steps that the curve takes where no row shows them. */
  default double volatility(double[] x) {
    return 1;
  }

  void write(DataOutput out) throws IOException;
}
