package org.bayesnodes.math.distribution;

/**
 * A number that is 0 with some chance, and otherwise follows a distribution whose negative values
 * count as 0 too. Its moments are given.
 *
 * <p>That it is never negative was only learned from rows. So a negative value that is observed is
 * scored as if there were no bound, and is never so surprising as to make a log density −∞.
 */
public record NeverNegative(double zero, Distribution rest, double mean, double sd)
    implements ScoredTogether {
  private static final double SURPRISE = 1e-9;

  @Override
  public double logDensity(double x) {
    double own = (zero == 0 ? 0 : Math.log(1 - zero)) + rest.logDensity(x);
    double width = Math.max(mean, Double.MIN_NORMAL);
    return x < 0
        ? Math.max(own, Math.log(SURPRISE) + Math.log(width) - 2 * Math.log(width - x))
        : own;
  }

  @Override
  public double logLikelihood(double x) {
    return x == 0 ? Math.log(atZero()) : logDensity(x);
  }

  private double atZero() {
    return Math.max(SURPRISE, zero + (1 - zero) * rest.atMost(0));
  }

  @Override
  public double quantile(double probability) {
    return probability <= zero ? 0 : Math.max(0, rest.quantile((probability - zero) / (1 - zero)));
  }

  @Override
  public double upperQuantile(double tail) {
    return tail >= 1 - zero ? 0 : Math.max(0, rest.upperQuantile(tail / (1 - zero)));
  }

  @Override
  public Score score(double x) {
    if (x <= 0) {
      return new Score(
          x == 0 ? atZero() : Math.max((1 - zero) * rest.atMost(x), SURPRISE * mean / (mean - x)),
          1,
          logLikelihood(x));
    }
    Score score = rest.score(x);
    return new Score(
        zero + (1 - zero) * score.atMost(),
        (1 - zero) * score.atLeast(),
        Math.log(1 - zero) + score.logDensity());
  }
}
