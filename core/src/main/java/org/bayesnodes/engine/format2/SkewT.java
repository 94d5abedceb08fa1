package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Score;
import org.bayesnodes.math.distribution.ScoredTogether;
import org.bayesnodes.math.distribution.StudentT;
import org.bayesnodes.math.distribution.UncertainMean;

/**
 * centre + scale × (T + skew × (√(1 + T²) − 1)), where T is a standard Student-t. The centre is the
 * median. The upper tail is stretched by 1 + skew and the lower by 1 − skew, for |skew| below 1.
 */
record SkewT(double centre, double scale, double skew, Standard standard)
    implements ScoredTogether {
  /** A Student-t with the moment that all its skewed forms share. */
  public static final class Standard {
    private static final int STEPS = 64;

    private final StudentT t;

    /** E√(1 + T²). */
    private final double meanRoot;

    public Standard(StudentT t) {
      this.t = t;
      // The trapezoid rule in u = asinh T, which converges geometrically.
      double step = Math.max(0.1, Math.min(0.4, 0.8 / (t.freedom() - 1)));
      double sum = t.density(0);
      for (int k = 1; k <= STEPS; k++) {
        double sinh = Math.sinh(k * step);
        sum += 2 * (1 + sinh * sinh) * t.density(sinh);
      }
      meanRoot = sum * step;
    }

    public StudentT t() {
      return t;
    }
  }

  private double at(double t) {
    double bend = skew == 0 || Double.isInfinite(t) ? 0 : skew * (Math.sqrt(1 + t * t) - 1);
    return centre + scale * (t + bend);
  }

  @Override
  public double mean() {
    return centre + scale * skew * (standard.meanRoot - 1);
  }

  @Override
  public double sd() {
    double square = standard.t.sd() * standard.t.sd();
    double bend = 1 + square - standard.meanRoot * standard.meanRoot;
    return scale * Math.sqrt(square + skew * skew * bend);
  }

  @Override
  public double logDensity(double x) {
    double t = UncertainMean.unskewed((x - centre) / scale, skew);
    return standard.t.logDensity(t) - Math.log(scale * stretch(t));
  }

  private double stretch(double t) {
    return skew == 0 ? 1 : 1 + Math.signum(t) * skew / Math.sqrt(1 + 1 / (t * t));
  }

  @Override
  public double quantile(double probability) {
    return at(standard.t.quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return at(-standard.t.quantile(tail));
  }

  @Override
  public Score score(double x) {
    double t = UncertainMean.unskewed((x - centre) / scale, skew);
    double width = scale * stretch(t);
    return standard.t.score(t * width, width);
  }
}
