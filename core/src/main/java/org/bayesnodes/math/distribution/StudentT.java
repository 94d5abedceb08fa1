package org.bayesnodes.math.distribution;

import org.apache.commons.statistics.distribution.TDistribution;

/** The standard Student-t distribution. With infinite degrees of freedom it is the normal. */
public final class StudentT {
  public static final StudentT NORMAL = new StudentT(Double.POSITIVE_INFINITY);

  /** Many groups share their degrees of freedom, and all their rows the level. */
  private static final QuantileMemo QUANTILES =
      new QuantileMemo(1024, (freedom, probability) -> new StudentT(freedom).solve(probability));

  /** Halley's method cubes the error, so after so small a step none is left. */
  private static final double LAST_STEP = 1e-6;

  private static final int MOST_STEPS = 4;

  private final TDistribution t;

  public StudentT(double freedom) {
    t = TDistribution.of(freedom);
  }

  public double freedom() {
    return t.getDegreesOfFreedom();
  }

  /** The standard deviation; NaN where there is none, at 2 degrees of freedom or fewer. */
  public double sd() {
    return freedom() > 2 ? 1 / Math.sqrt(1 - 2 / freedom()) : Double.NaN;
  }

  public double logDensity(double x) {
    return t.logDensity(x);
  }

  public double density(double x) {
    return Math.exp(logDensity(x));
  }

  /** P(T ≥ x), exact far into the tail. P(T ≤ x) is {@code above(-x)}. */
  public double above(double x) {
    return t.survivalProbability(x);
  }

  /** How an observation compares with mean + scale × T. NaN in gives NaN out. */
  public Score score(double deviation, double scale) {
    double x = deviation / scale;
    double tail = Double.isFinite(scale) && !Double.isNaN(x) ? above(Math.abs(x)) : Double.NaN;
    return new Score(
        x < 0 ? tail : 1 - tail, x < 0 ? 1 - tail : tail, logDensity(x) - Math.log(scale));
  }

  /** The point with this probability below it. */
  public double quantile(double probability) {
    return probability == 0.5 ? 0 : QUANTILES.of(freedom(), probability);
  }

  /**
   * Halley's method from the approximation √(ν (exp(z²(ν − 1.5)/(ν − 1)²) − 1)). It usually takes
   * two steps, and a tenth of the time of the library's search, which is left the far tails and the
   * fewest degrees of freedom. Each of many curves or totals has a ν of its own.
   */
  private double solve(double probability) {
    double freedom = freedom();
    double tail = Math.min(probability, 1 - probability);
    double z = Normal.quantile(tail) / (freedom - 1);
    double x = Math.sqrt(freedom * Math.expm1(z * z * (freedom - 1.5)));
    for (int i = 0; i < MOST_STEPS && x > 0; i++) {
      double gap = (above(x) - tail) / density(x);
      x += gap / (1 - gap * x * (freedom + 1) / (2 * (freedom + x * x)));
      if (Math.abs(gap) < LAST_STEP * x && Double.isFinite(x)) {
        return Math.copySign(x, probability - 0.5);
      }
    }
    return t.inverseCumulativeProbability(probability);
  }

  /** Half the width of the equal-tailed interval that holds this probability. */
  public double halfWidth(double level) {
    return -quantile((1 - level) / 2);
  }
}
