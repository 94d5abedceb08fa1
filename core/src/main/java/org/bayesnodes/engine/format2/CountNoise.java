package org.bayesnodes.engine.format2;

import java.io.IOException;
import org.bayesnodes.math.distribution.Distribution;

/**
 * A count with the variance μ + μ²c, where c = excess × (μ/typical)^(power − 2).
 *
 * @param origin the log rate where the curve is 0
 * @param highest the highest log rate that was fitted to a row
 */
record CountNoise(double origin, double highest, double excess, double power, double logTypical)
    implements Noise {
  private static final double MOST_RISE = Math.log(1e4);
  private static final double MOST_FALL = 100;
  private static final double MOST_VARIANCE = 9;
  private static final double LEAST_VARIANCE = 1e-30;

  static CountNoise read(Bytes in) throws IOException {
    double[] v = in.readNumbers();
    return new CountNoise(v[0], v[1], v[2], v[3], v[4]);
  }

  @Override
  public UncertainRate curve(double mean, double variance, double[] x, double exposure) {
    double logRate = Math.max(highest - MOST_FALL, Math.min(highest + MOST_RISE, origin + mean));
    return new UncertainRate(
        logRate + Math.log(exposure), Math.max(LEAST_VARIANCE, Math.min(MOST_VARIANCE, variance)));
  }

  @Override
  public Distribution observation(double mean, double variance, double[] x, double exposure) {
    UncertainRate expected = curve(mean, variance, x, exposure);
    double logMean = expected.logMedian() + UncertainRate.lift(expected.logVariance());
    return CountMixture.of(
        expected, exposure > 0 ? excess * Math.exp((power - 2) * (logMean - logTypical)) : 0);
  }
}
