package org.bayesnodes.model.regression;

import org.bayesnodes.contract.CurveForecasts;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;

/**
 * A run of forecasts that are each a mean plus a scale times the same Student-t noise. With moments
 * and intervals row by row, KNIME's Predictive Check takes 10% longer.
 */
final class StudentForecasts implements CurveForecasts {
  private final StudentT noise;
  private final int count;
  private final double[] mean;
  private final double[] scale;
  private final double[] curveScale;
  private final double[] scratch;

  /**
   * Takes over the arrays.
   *
   * @param scale that of a new observation
   * @param curveScale that of the curve's own uncertainty
   */
  StudentForecasts(
      StudentT noise,
      int count,
      double[] mean,
      double[] scale,
      double[] curveScale,
      double[] scratch) {
    this.noise = noise;
    this.count = count;
    this.mean = mean;
    this.scale = scale;
    this.curveScale = curveScale;
    this.scratch = scratch;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public Distribution observation(int row) {
    return new ScaledT(mean[row], scale[row], noise);
  }

  @Override
  public Distribution curve(int row) {
    return new ScaledT(mean[row], curveScale[row], noise);
  }

  @Override
  public void moments(double[] means, double[] sds, int at) {
    put(0, 1, mean, means, at);
    put(0, noise.sd(), scale, sds, at);
  }

  @Override
  public void intervals(double level, double[] lowers, double[] uppers, int at) {
    double halfWidth = noise.halfWidth(level);
    put(1, -halfWidth, scale, lowers, at);
    put(1, halfWidth, scale, uppers, at);
  }

  /** Writes a × mean + b × term. The compiler vectorises only where all arrays share an index. */
  private void put(double a, double b, double[] term, double[] results, int at) {
    double[] means = mean;
    double[] out = scratch;
    for (int i = 0, end = count; i < end; i++) {
      double cell = a * means[i] + b * term[i];
      out[i] = cell + 0 * cell; // An infinite cell becomes missing.
    }
    System.arraycopy(out, 0, results, at, count);
  }
}
