package org.bayesnodes.math.distribution;

/**
 * Finds a distribution of counts with a sum's mean and variance. It is exact for Poisson counts
 * whose rates have the same Gamma scale, and for trials with one or two known shares.
 */
final class MatchedCounts {
  /** A skewness that is off by this much moves the ends of a 95% interval by 0.05 SD. */
  private static final double SKEWNESS_TOLERANCE = 0.1;

  /**
   * A mixing distribution of this strength, for each unit of the mean, varies by no digit shown.
   */
  private static final double CERTAIN = 1e9;

  /**
   * From this variance on, one binomial has the SD to 1%, and the skewness within the tolerance.
   */
  private static final double LARGE_VARIANCE = 50;

  private MatchedCounts() {}

  static Distribution of(SumMoments sum) {
    double mean = sum.mean();
    double variance = sum.variance();
    double trials = sum.support().most();
    if (Double.isInfinite(trials)) {
      return events(mean, variance, sum.third());
    }
    // The variance as a multiple of that of independent trials with one share.
    double ratio = variance / (mean * (1 - mean / trials));
    if (ratio >= 1 - 1 / CERTAIN || trials == 1) {
      return successes(trials, mean / trials, ratio);
    }
    if (variance < LARGE_VARIANCE) {
      return twoShares(sum);
    }
    double equal = Math.ceil(mean * mean / (mean - variance));
    return successes(equal, mean / equal, 1);
  }

  /**
   * The negative binomial. Where one vague part makes the sum more skewed than that, it is a
   * negative binomial plus a Poisson count, which has the third cumulant too (Delaporte).
   */
  private static Distribution events(double mean, double variance, double third) {
    double odds = variance / mean - 1;
    double surplus = third - variance * (1 + 2 * odds);
    if (!(odds > 0 && surplus > SKEWNESS_TOLERANCE * variance * Math.sqrt(variance))) {
      return negativeBinomial(mean, odds);
    }
    double vagueOdds = odds + surplus / (2 * (variance - mean));
    double vagueMean = (variance - mean) / vagueOdds;
    return new CountConvolution(
        negativeBinomial(vagueMean, vagueOdds), negativeBinomial(mean - vagueMean, 0));
  }

  /** Its variance is 1 + odds times its mean, and no less than a Poisson count's. */
  private static CountDistribution negativeBinomial(double mean, double odds) {
    double possible = Math.max(odds, 1 / CERTAIN);
    return NegativeBinomial.of(mean / possible, 1, possible);
  }

  /** The beta-binomial with this many times the binomial's variance. */
  private static CountDistribution successes(double trials, double share, double ratio) {
    double strength =
        ratio > 1 + 1 / CERTAIN && trials > 1
            ? Math.max((trials - ratio) / (ratio - 1), 1 / CERTAIN)
            : trials * CERTAIN;
    return new BetaBinomial(
        trials,
        Math.max(share * strength, 1 / CERTAIN),
        Math.max((1 - share) * strength, 1 / CERTAIN));
  }

  /**
   * Trials with unequal shares p have the variance Σp − Σp², and the third cumulant Σp − 3Σp² +
   * 2Σp³. Some trials of one high share, and the others of one low share, have those three sums
   * too.
   */
  private static Distribution twoShares(SumMoments sum) {
    double trials = sum.support().most();
    double share = sum.mean() / trials;
    double squares = (sum.mean() - sum.variance()) / trials;
    double cubes = ((sum.third() - sum.mean()) / trials + 3 * squares) / 2;
    double spread = squares - share * share;
    double skewness = (cubes - share * (3 * spread + share * share)) / Math.pow(spread, 1.5);
    double wanted = Math.rint(trials * (1 - skewness / Math.hypot(2, skewness)) / 2);
    // With fewer high trials their share would pass 1, and with more the low share would pass 0.
    double fewest = Math.ceil(trials * spread / (spread + (1 - share) * (1 - share)));
    double most = Math.floor(trials * share * share / squares);
    double high = Math.max(1, Math.min(trials - 1, Math.min(most, Math.max(fewest, wanted))));
    double low = trials - high;
    double highShare =
        Math.min(Math.min(1, sum.mean() / high), share + Math.sqrt(spread * low / high));
    CountDistribution highs = successes(high, highShare, 1);
    CountDistribution lows = successes(low, (sum.mean() - high * highShare) / low, 1);
    // The work grows with the values that the second count can take.
    return high < low ? new CountConvolution(lows, highs) : new CountConvolution(highs, lows);
  }
}
