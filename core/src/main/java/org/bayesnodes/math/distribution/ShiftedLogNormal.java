package org.bayesnodes.math.distribution;

/**
 * The log-normal distribution that is moved, and perhaps mirrored, to have a sum's first three
 * moments: mean + scale × (exp(σZ − σ²/2) − 1)/η, with η² = exp(σ²) − 1 and the skewness η³ + 3η. Z
 * is Student-t, for the doubt in the variance, so without skewness it is a scaled Student-t. What
 * it would put beyond the sum's support lies at the end of that.
 *
 * <p>Its short tail reaches at least to the support's end. A few rare, large amounts make a third
 * moment that would cut that tail off: five log-normal ones with σ = 1.2 then lay below their 95%
 * interval in 11% of trials, and under a shifted Gamma in 40%.
 */
final class ShiftedLogNormal implements ScoredTogether {
  /** With this η the formulas give the symmetric limit in all its digits. */
  private static final double SYMMETRIC = 1e-100;

  private final SumMoments sum;
  private final double scale;
  private final StudentT scores;

  /** Both are negative where the long tail is the lower one. */
  private final double eta;

  private final double sigma;

  ShiftedLogNormal(SumMoments sum) {
    this.sum = sum;
    scale = Math.sqrt(sum.variance());
    scores = sum.scores();
    double skewness = sum.third() / sum.variance() / scale;
    double end = skewness > 0 ? sum.support().least() : sum.support().most();
    // Cardano's root u − 1/u, in a form that does not cancel.
    double u = Math.cbrt((Math.abs(skewness) + Math.hypot(skewness, 2)) / 2);
    double size = Math.abs(skewness) / (u * u + 1 + 1 / (u * u));
    if (Double.isFinite(end)) {
      size = Math.min(size, scale / Math.abs(sum.mean() - end));
    }
    eta = size > SYMMETRIC && Double.isFinite(size) ? Math.copySign(size, skewness) : SYMMETRIC;
    sigma = Math.copySign(Math.sqrt(Math.log1p(eta * eta)), eta);
  }

  @Override
  public double mean() {
    return sum.mean();
  }

  @Override
  public double sd() {
    return sum.sd();
  }

  /** The density without the support's ends. */
  @Override
  public double logDensity(double x) {
    double growth = growth(x);
    return growth <= -1
        ? Double.NEGATIVE_INFINITY
        : scores.logDensity(normalScore(growth)) - Math.log(scale * sigma / eta * (1 + growth));
  }

  @Override
  public Score score(double x) {
    double z = normalScore(Math.max(-1, growth(x)));
    boolean known = Double.isFinite(scale) && !Double.isNaN(z);
    double atMost = known ? scores.above(-z) : Double.NaN;
    double atLeast = known ? scores.above(z) : Double.NaN;
    Support support = sum.support();
    return new Score(
        x >= support.most() ? 1 : x < support.least() ? 0 : atMost,
        x <= support.least() ? 1 : x > support.most() ? 0 : atLeast,
        logDensity(x));
  }

  /** exp(σZ − σ²/2) − 1 at this value. */
  private double growth(double x) {
    return eta * ((x - sum.mean()) / scale);
  }

  private double normalScore(double growth) {
    return Math.log1p(growth) / sigma + sigma / 2;
  }

  @Override
  public double quantile(double probability) {
    return valueAt(scores.quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return valueAt(-scores.quantile(tail));
  }

  private double valueAt(double z) {
    return sum.support().clamp(sum.mean() + scale * (Math.expm1(sigma * (z - sigma / 2)) / eta));
  }
}
