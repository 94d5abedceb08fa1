package org.bayesnodes.engine.fit;

import org.bayesnodes.engine.likelihood.Count;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.math.distribution.Link;
import org.bayesnodes.math.distribution.SumMoments;
import org.bayesnodes.math.distribution.Support;

/** What one new row adds to a sum by itself, were its curve known. */
final class RowNoise {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;

  private RowNoise() {}

  /** Whether y counts events or successes, and is no amount. */
  static boolean counts(Likelihood likelihood) {
    return likelihood.link() == Link.LOG_ODDS || likelihood instanceof Count;
  }

  /**
   * The third cumulant is that of a beta-binomial or negative binomial count, or of an amount that
   * is 0 or log-normal. Noise that adds to its mean counts as symmetric.
   *
   * @param withZero whether the chance of a 0 is wanted, which takes as long as all the rest
   */
  static SumMoments of(Likelihood likelihood, Expectation row, boolean withZero) {
    double size = row.size();
    double mean = likelihood.mean(row.eta(), size);
    double slope = likelihood.slope(row.eta(), size);
    double variance = slope * slope * likelihood.noise(row);
    double freedom = row.standard().freedom();
    if (likelihood.link() == Link.IDENTITY) {
      return new SumMoments(
          likelihood.curve(row).mean(),
          variance,
          0,
          freedom,
          new Support(likelihood.least(), ENDLESS, false));
    }
    double most = likelihood.link() == Link.LOG_ODDS ? likelihood.multiple(size) : ENDLESS;
    boolean counts = counts(likelihood);
    double zero = withZero || !counts ? likelihood.observation(row).atMost(0) : 0;
    double third;
    if (counts) {
      // Under either link, the slope is the variance of chance alone.
      third = slope > 0 ? variance * (1 - 2 * mean / most) * (2 * variance / slope - 1) : 0;
    } else {
      double square = 1 + variance / mean / mean;
      third = mean * mean * mean * (square * square * square * (1 - zero) - 3 * square + 2);
    }
    return new SumMoments(mean, variance, third, freedom, new Support(0, most, counts))
        .withChanceOfZero(zero);
  }
}
