package org.bayesnodes.model.rateregression;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.engine.additive.Noise;
import org.bayesnodes.engine.terms.StoredNumbers;
import org.bayesnodes.math.distribution.Distribution;

/**
 * Turns the curve at a row into the distributions of its rate and of a new count.
 *
 * @param origin the log rate where the curve is 0
 * @param highest the highest log rate that was fitted to a row
 */
record CountNoise(double origin, double highest, CountVariance variance) implements Noise {
  /** Far beyond the data, a line's rate stops at 10,000 times the highest fitted one. */
  private static final double MOST_RISE = Math.log(1e4);

  /** It falls no further than this below the highest log rate, so that no mean underflows. */
  private static final double MOST_FALL = 100;

  /** A curve with this variance is as good as unknown: its interval spans a factor of 100,000. */
  private static final double MOST_VARIANCE = 9;

  /** Keeps a Poisson count's size finite. */
  private static final double LEAST_VARIANCE = 1e-30;

  /** The curve's variance as predictions use it. */
  static double bounded(double curveVariance) {
    return Math.max(LEAST_VARIANCE, Math.min(MOST_VARIANCE, curveVariance));
  }

  double logRate(double curve) {
    return Math.max(highest - MOST_FALL, Math.min(highest + MOST_RISE, origin + curve));
  }

  private UncertainRate expected(double curve, double curveVariance, double exposure) {
    return new UncertainRate(logRate(curve) + Math.log(exposure), bounded(curveVariance));
  }

  @Override
  public Distribution observation(double curve, double curveVariance, double[] x, double exposure) {
    UncertainRate expected = expected(curve, curveVariance, exposure);
    double logMean = expected.logMedian() + UncertainRate.lift(expected.logVariance());
    return CountMixture.of(expected, exposure > 0 ? variance.excessAt(logMean) : 0);
  }

  @Override
  public Distribution curve(double curve, double curveVariance, double[] x) {
    return expected(curve, curveVariance, 1);
  }

  @Override
  public Distribution curve(double curve, double curveVariance, double[] x, double exposure) {
    return expected(curve, curveVariance, exposure);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredNumbers.write(
        out, origin, highest, variance.excess(), variance.power(), variance.logTypical());
  }

  static CountNoise read(DataInput in) throws IOException {
    double[] v = StoredNumbers.read(in);
    return new CountNoise(v[0], v[1], new CountVariance(v[2], v[3], v[4]));
  }
}
