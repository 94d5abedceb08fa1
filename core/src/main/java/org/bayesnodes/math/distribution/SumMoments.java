package org.bayesnodes.math.distribution;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a sum, in a form that adds up over independent parts.
 *
 * @param variance with finite {@code freedom}, the estimate that scales a Student-t variable; NaN
 *     where it is unknown
 * @param third the third cumulant
 * @param freedom the degrees of freedom of the variance, which are infinite where it is known
 * @param exact the sum's distribution, where a formula gives it
 */
public record SumMoments(
    double mean,
    double variance,
    double third,
    double freedom,
    Support support,
    @Nullable Distribution exact) {

  /** The sum of nothing. */
  public static final SumMoments ZERO =
      new SumMoments(0, 0, 0, Double.POSITIVE_INFINITY, new Support(0, 0, true));

  public SumMoments(double mean, double variance, double third, double freedom, Support support) {
    this(mean, variance, third, freedom, support, null);
  }

  public SumMoments exactly(Distribution distribution) {
    return new SumMoments(mean, variance, third, freedom, support, distribution);
  }

  /** With an independent part. The degrees of freedom are those of Welch and Satterthwaite. */
  public SumMoments plus(SumMoments other) {
    if (isZero() || other.isZero()) {
      return isZero() ? other : this;
    }
    double all = variance + other.variance;
    double share = all > 0 ? variance / all : 1;
    return new SumMoments(
        mean + other.mean,
        all,
        third + other.third,
        1 / (share * share / freedom + (1 - share) * (1 - share) / other.freedom),
        support.plus(other.support));
  }

  private boolean isZero() {
    return support.least() == 0 && support.most() == 0;
  }

  /** With twice the covariances between its parts, which may be negative. */
  public SumMoments withCovariance(double twice) {
    return twice == 0
        ? this
        : new SumMoments(mean, Math.max(0, variance + twice), third, freedom, support);
  }

  /** The exact distribution, or else one with these moments. */
  public Distribution distribution() {
    if (exact != null) {
      return exact;
    }
    return support.counts() && variance > 0 && mean > 0
        ? MatchedCounts.of(this)
        : new TranslatedGamma(this);
  }
}
