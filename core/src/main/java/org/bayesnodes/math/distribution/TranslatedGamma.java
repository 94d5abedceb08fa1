package org.bayesnodes.math.distribution;

import org.jspecify.annotations.Nullable;

/**
 * The Gamma distribution that is moved, and perhaps mirrored, to have a sum's first three moments.
 * Its normal scores are read as Student-t scores, for the doubt in the variance, so without
 * skewness it is a scaled Student-t. What it would put beyond the sum's support lies at the end of
 * that.
 */
final class TranslatedGamma implements Distribution {
  /** A smaller skewness moves no quantile by a thousandth of the SD. */
  private static final double LEAST_SKEWNESS = 1e-4;

  private final SumMoments sum;
  private final double scale;
  private final StudentT scores;

  /** It has the variance 1; null without skewness. */
  private final @Nullable Gamma gamma;

  /** −1 where the long tail is the lower one, and otherwise 1. */
  private final double side;

  TranslatedGamma(SumMoments sum) {
    this.sum = sum;
    scale = Math.sqrt(sum.variance());
    scores = Double.isFinite(sum.freedom()) ? new StudentT(sum.freedom()) : StudentT.NORMAL;
    double skewness = sum.third() / sum.variance() / scale;
    double root = 2 / Math.abs(skewness);
    gamma = Math.abs(skewness) > LEAST_SKEWNESS && root > 0 ? new Gamma(root * root, root) : null;
    side = skewness < 0 ? -1 : 1;
  }

  @Override
  public double mean() {
    return sum.mean();
  }

  @Override
  public double sd() {
    return scale * scores.sd();
  }

  /** The density without the support's ends. */
  @Override
  public double logDensity(double x) {
    double z = standard(x);
    if (gamma == null) {
      return scores.logDensity(z) - Math.log(scale);
    }
    double log = gamma.logDensity(gamma.mean() + z) - Math.log(scale);
    double score = normalScore(z);
    return Double.isFinite(score)
        ? log + scores.logDensity(score) - StudentT.NORMAL.logDensity(score)
        : log;
  }

  @Override
  public double atMost(double x) {
    Support support = sum.support();
    return x >= support.most()
        ? 1
        : x < support.least() ? 0 : above(-side * normalScore(standard(x)));
  }

  @Override
  public double atLeast(double x) {
    Support support = sum.support();
    return x <= support.least()
        ? 1
        : x > support.most() ? 0 : above(side * normalScore(standard(x)));
  }

  private double above(double score) {
    return Double.isFinite(scale) && !Double.isNaN(score) ? scores.above(score) : Double.NaN;
  }

  /** The distance from the mean towards the long tail, in units of the scale. */
  private double standard(double x) {
    return side * (x - sum.mean()) / scale;
  }

  /** The normal variable that has the same tails as this standardised value. */
  private double normalScore(double z) {
    if (gamma == null) {
      return z;
    }
    double below = gamma.atMost(gamma.mean() + z);
    return below < 0.5 ? Normal.quantile(below) : -Normal.quantile(gamma.atLeast(gamma.mean() + z));
  }

  @Override
  public double quantile(double probability) {
    return valueAt(side * scores.quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return valueAt(-side * scores.quantile(tail));
  }

  private double valueAt(double score) {
    double z = score;
    if (gamma != null) {
      double tail = Math.max(Double.MIN_NORMAL, StudentT.NORMAL.above(Math.abs(score)));
      z = (score < 0 ? gamma.quantile(tail) : gamma.upperQuantile(tail)) - gamma.mean();
    }
    return sum.support().clamp(sum.mean() + side * scale * z);
  }
}
