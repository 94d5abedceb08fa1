package org.bayesnodes.math.distribution;

import org.jspecify.annotations.Nullable;

/**
 * What is known of a sum, in a form that adds up over independent parts.
 *
 * @param variance with finite {@code freedom}, the estimate that scales a Student-t variable; NaN
 *     where it is unknown
 * @param third the third cumulant
 * @param freedom the degrees of freedom of the variance, which are infinite where it is known
 * @param zero the chance that all its parts are 0
 * @param exact the sum's distribution, where its model knows more of it than these moments
 */
public record SumMoments(
    double mean,
    double variance,
    double third,
    double freedom,
    Support support,
    double zero,
    @Nullable Distribution exact) {

  /** The sum of nothing. */
  public static final SumMoments ZERO =
      new SumMoments(0, 0, 0, Double.POSITIVE_INFINITY, new Support(0, 0, true));

  private static final double NEGLIGIBLE = 1e-9;

  /** Keeps the Student-t's moments finite where a mean is as good as unknown. */
  private static final double FEWEST_AMOUNTS = 5;

  public SumMoments(double mean, double variance, double third, double freedom, Support support) {
    this(mean, variance, third, freedom, support, 0, null);
  }

  public SumMoments exactly(Distribution distribution) {
    return new SumMoments(mean, variance, third, freedom, support, zero, distribution);
  }

  public SumMoments withChanceOfZero(double chance) {
    return new SumMoments(mean, variance, third, freedom, support, chance, exact);
  }

  /**
   * For amounts whose mean was estimated with this variance. An estimate from the worth of n large
   * amounts is more often too low than too high: the true mean over it averages 1 + 1/n. Those same
   * amounts are all that tell the variance.
   */
  public SumMoments ofAmounts(double estimated) {
    double amounts = Math.max(FEWEST_AMOUNTS, mean * mean / estimated);
    SumMoments widened =
        new SumMoments(mean, variance, third, Math.min(freedom, amounts), support, zero, null);
    return widened.exactly(widened.times(1 + 1 / amounts).distribution());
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
        support.plus(other.support),
        zero * other.zero,
        null);
  }

  /** The sum times a factor other than 0. */
  public SumMoments times(double factor) {
    if (factor == 1) {
      return this;
    }
    double one = factor * support.least();
    double other = factor * support.most();
    return new SumMoments(
        factor * mean,
        factor * factor * variance,
        factor * factor * factor * third,
        freedom,
        new Support(Math.min(one, other), Math.max(one, other), false),
        zero,
        null);
  }

  /** Whether the chance of 0 still counts, and so that of a further part. */
  public boolean mayBeZero() {
    return isZero() || zero > NEGLIGIBLE;
  }

  private boolean isZero() {
    return support.least() == 0 && support.most() == 0;
  }

  /** With twice the covariances between its parts, which may be negative. */
  public SumMoments withCovariance(double twice) {
    return twice == 0
        ? this
        : new SumMoments(mean, Math.max(0, variance + twice), third, freedom, support, zero, null);
  }

  /** NaN at 2 degrees of freedom or fewer. */
  public double sd() {
    return exact != null ? exact.sd() : Math.sqrt(variance) * scores().sd();
  }

  /** The distribution of the sum's error over the root of its estimated variance. */
  StudentT scores() {
    return Double.isFinite(freedom) ? new StudentT(freedom) : StudentT.NORMAL;
  }

  /** The exact distribution, or else one with these moments. */
  public Distribution distribution() {
    if (exact != null) {
      return exact;
    }
    if (support.counts() && variance > 0 && mean > 0) {
      return MatchedCounts.of(this);
    }
    return support.least() == 0 && zero > NEGLIGIBLE && zero < 1
        ? new NeverNegative(zero, new ShiftedLogNormal(aboveZero()), mean, sd())
        : new ShiftedLogNormal(this);
  }

  /** Given that it is not 0, which divides each moment about 0 by the chance of that. */
  private SumMoments aboveZero() {
    double chance = 1 - zero;
    double centre = mean / chance;
    double square = (variance + mean * mean) / chance;
    double cube = (third + mean * (3 * variance + mean * mean)) / chance;
    double spread = Math.max(square - centre * centre, NEGLIGIBLE * square);
    return new SumMoments(
        centre, spread, cube - centre * (3 * spread + centre * centre), freedom, support);
  }
}
