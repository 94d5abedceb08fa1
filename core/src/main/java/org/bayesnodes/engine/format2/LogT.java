package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Score;
import org.bayesnodes.math.distribution.ScoredTogether;

/**
 * A positive number whose logarithm is a {@link SkewT}. Strictly that has no mean, because of tails
 * far beyond anything observed. So the mean and the SD are those of a log-normal of about the same
 * spread, and all values are held within the range of a double.
 *
 * <p>That the number is positive was only learned from rows. So a tiny probability ε is left for
 * zero and below, with the density εm/(m − x)², where m is the median. Such a value is then very
 * surprising, but does not turn a sum of log densities into −∞.
 */
record LogT(SkewT log) implements ScoredTogether {
  /** Heavier tails count for the mean as if they had these degrees of freedom. */
  private static final double LEAST_FREEDOM = 5;

  private static final double MOST_EXPONENT = 700;

  private static final double NOT_POSITIVE = 1e-9;

  private static double exp(double exponent) {
    return Math.exp(Math.min(MOST_EXPONENT, exponent));
  }

  /** The log-normal's σ², which past 1 grows only as 2σ − 1, to keep the mean in the bulk. */
  private double variance() {
    double freedom = Math.max(LEAST_FREEDOM, log.standard().t().freedom());
    double variance = log.scale() * log.scale() / (1 - 2 / freedom);
    return variance <= 1 ? variance : 2 * Math.sqrt(variance) - 1;
  }

  @Override
  public double mean() {
    return exp(log.mean() + variance() / 2);
  }

  @Override
  public double sd() {
    double variance = variance();
    return exp(log.mean() + variance + Math.log(-Math.expm1(-variance)) / 2);
  }

  @Override
  public double logDensity(double x) {
    if (x <= 0) {
      return Math.log(NOT_POSITIVE) + log.centre() - 2 * Math.log(exp(log.centre()) - x);
    }
    double logX = Math.log(x);
    return log.logDensity(logX) - logX - NOT_POSITIVE;
  }

  @Override
  public double quantile(double probability) {
    return probability <= NOT_POSITIVE
        ? exp(log.centre()) * (1 - NOT_POSITIVE / probability)
        : exp(log.quantile((probability - NOT_POSITIVE) / (1 - NOT_POSITIVE)));
  }

  @Override
  public double upperQuantile(double tail) {
    return tail > 0.5 ? quantile(1 - tail) : exp(log.upperQuantile(tail / (1 - NOT_POSITIVE)));
  }

  @Override
  public Score score(double x) {
    if (x <= 0) {
      double below = NOT_POSITIVE / (1 - x / exp(log.centre()));
      return new Score(below, 1 - below, logDensity(x));
    }
    double logX = Math.log(x);
    Score score = log.score(logX);
    return new Score(
        NOT_POSITIVE + (1 - NOT_POSITIVE) * score.atMost(),
        (1 - NOT_POSITIVE) * score.atLeast(),
        score.logDensity() - logX - NOT_POSITIVE);
  }
}
