package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Distribution;

/** Turns the curve's mean and variance at a row x, of some weight or exposure, into forecasts. */
interface Noise {
  Distribution observation(double mean, double variance, double[] x, double size);

  /** The mean of such observations. */
  Distribution curve(double mean, double variance, double[] x, double size);

  /** The factor on the variance of the steps that the curve takes where no row shows them. */
  default double volatility(double[] x) {
    return 1;
  }
}
