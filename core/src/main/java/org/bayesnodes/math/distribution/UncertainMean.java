package org.bayesnodes.math.distribution;

/**
 * What rows say of their mean, without a model of their shape. With T a Student-t and u = T + skew
 * × (√(1 + T²) − 1), it is mean + sd × u. A positive one is mean × exp(asinh(u × sd/mean)) instead,
 * which is the same to first order and never reaches 0.
 *
 * @param mean the rows' own, which is the median here
 * @param sd its standard error
 */
public record UncertainMean(double mean, double sd, double skew, StudentT t, boolean positive)
    implements ParameterDistribution, ScoredTogether {
  /** Beyond this, the short tail would all but vanish. */
  private static final double MOST_SKEW = 0.7;

  /**
   * Chooses the skew for which the 95% interval has the Cornish–Fisher shift of a studentised mean,
   * γ (2z² + 1)/6 standard errors (Hall, 1992). The positive form gives z²/2 × sd/mean by itself.
   *
   * @param skewness γ, that of the rows' total
   */
  public static UncertainMean of(
      double mean, double sd, double skewness, double freedom, boolean positive) {
    double z = StudentT.NORMAL.halfWidth(Interval.DEFAULT_LEVEL);
    double shift = skewness * (2 * z * z + 1) / 6 - (positive ? z * z / 2 * sd / mean : 0);
    double skew = Math.max(-MOST_SKEW, Math.min(shift / (Math.hypot(1, z) - 1), MOST_SKEW));
    return new UncertainMean(mean, sd, skew, new StudentT(freedom), positive);
  }

  private double at(double deviate) {
    double gap = sd * (deviate + skew * (Math.hypot(1, deviate) - 1));
    if (!positive) {
      return mean + gap;
    }
    double root = Math.hypot(mean, gap);
    return gap >= 0 ? root + gap : mean * (mean / (root - gap));
  }

  /** The T that gives this u. */
  public static double unskewed(double u, double skew) {
    double shifted = u + skew;
    double flat = 1 - skew * skew;
    return Double.isInfinite(u) ? u : (shifted - skew * Math.sqrt(shifted * shifted + flat)) / flat;
  }

  /** du/dT. */
  private double stretch(double deviate) {
    return 1 + skew * deviate / Math.hypot(1, deviate);
  }

  @Override
  public double quantile(double probability) {
    return at(t.quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return at(-t.quantile(tail));
  }

  @Override
  public double logDensity(double x) {
    return score(x).logDensity();
  }

  @Override
  public Score score(double x) {
    if (positive && x <= 0) {
      return new Score(0, 1, Double.NEGATIVE_INFINITY);
    }
    double over = positive ? mean / x : 1;
    double deviate = unskewed((x - mean) * (1 + over) / (2 * sd), skew);
    double width = sd * stretch(deviate) * 2 / (1 + over * over);
    return t.score(deviate * width, width);
  }

  @Override
  public Stretched stretched() {
    // Where the error exceeds the mean, the log's density peaks away from it, about so much higher.
    double peak = positive ? Math.log(Math.max(1, sd / mean)) : 0;
    return positive
        ? new Stretched(
            Link.LOG,
            Math.log(mean),
            sd / mean,
            z -> peak + drop(Math.sinh(z) * mean / sd) - Math.log(Math.cosh(z)))
        : new Stretched(Link.IDENTITY, mean, sd, z -> drop(z / sd));
  }

  private double drop(double u) {
    double deviate = unskewed(u, skew);
    return (t.freedom() + 1) / 2 * Math.log1p(deviate * deviate / t.freedom())
        + Math.log(stretch(deviate));
  }
}
