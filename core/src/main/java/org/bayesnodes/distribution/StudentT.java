package org.bayesnodes.distribution;

import org.apache.commons.numbers.gamma.GammaRatio;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The standard Student-t distribution. With infinite degrees of freedom it is the normal. */
public final class StudentT {
  public static final StudentT NORMAL = new StudentT(Double.POSITIVE_INFINITY);

  private static final NormalDistribution GAUSS = NormalDistribution.of(0, 1);

  private final double freedom;
  private final double logPeak;

  public StudentT(double freedom) {
    this.freedom = freedom;
    // Γ((ν + 1)/2) / (Γ(ν/2) √(νπ))
    logPeak =
        Double.isInfinite(freedom)
            ? -0.5 * Math.log(2 * Math.PI)
            : -Math.log(GammaRatio.delta(freedom / 2, 0.5) * Math.sqrt(freedom * Math.PI));
  }

  public double freedom() {
    return freedom;
  }

  /** The standard deviation; NaN where there is none, at 2 degrees of freedom or fewer. */
  public double sd() {
    return freedom > 2 ? 1 / Math.sqrt(1 - 2 / freedom) : Double.NaN;
  }

  public double logDensity(double t) {
    return Double.isInfinite(freedom)
        ? logPeak - t * t / 2
        : logPeak - (freedom + 1) / 2 * SmallArguments.log1p(t * t / freedom);
  }

  public double density(double t) {
    return Math.exp(logDensity(t));
  }

  /** P(T ≥ t), exact far into the tail. P(T ≤ t) is {@code above(-t)}. */
  public double above(double t) {
    if (Double.isInfinite(freedom)) {
      return GAUSS.survivalProbability(t);
    }
    double square = t * t;
    double outside =
        square < freedom
            ? RegularizedBeta.complement(square / (freedom + square), 0.5, freedom / 2)
            : RegularizedBeta.value(freedom / (freedom + square), freedom / 2, 0.5);
    return t > 0 ? outside / 2 : 1 - outside / 2;
  }

  /** How an observation compares with mean + scale × T. NaN in gives NaN out. */
  public Score score(double deviation, double scale) {
    double t = deviation / scale;
    double tail = Double.isFinite(scale) && !Double.isNaN(t) ? above(Math.abs(t)) : Double.NaN;
    return new Score(
        t < 0 ? tail : 1 - tail, t < 0 ? 1 - tail : tail, logDensity(t) - Math.log(scale));
  }

  /** The point with this probability below it. */
  public double quantile(double level) {
    double tail = Math.min(level, 1 - level);
    double t = GAUSS.inverseSurvivalProbability(tail);
    if (Double.isFinite(freedom) && t > 0) {
      // Newton steps on log tail against log t, which is concave and nearly straight far out.
      t += t * (t * t + 1) / (4 * freedom);
      for (int i = 0; i < 50; i++) {
        double mass = above(t);
        double step = Math.log(mass / tail) * mass / (t * density(t));
        t *= Math.exp(step);
        if (!(Math.abs(step) > 1e-9)) {
          break;
        }
      }
    }
    return level < 0.5 ? -t : t;
  }

  /** Half the width of the equal-tailed interval that holds this probability. */
  public double halfWidth(double level) {
    return -quantile((1 - level) / 2);
  }
}
