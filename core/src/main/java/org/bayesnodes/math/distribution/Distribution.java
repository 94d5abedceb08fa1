package org.bayesnodes.math.distribution;

/**
 * What is known about one number: a new observation, or a parameter. Implementations are immutable.
 * What does not exist or cannot be known, such as the SD of a very heavy tail, is NaN.
 */
public interface Distribution {
  /** An improper prior has a density, up to a factor, and nothing else. */
  default boolean isProper() {
    return true;
  }

  double mean();

  double sd();

  /** The log of the density or, where only whole numbers occur, of the probability. */
  double logDensity(double x);

  /** P(X ≤ x), with all its digits where it is small. */
  double atMost(double x);

  /** P(X ≥ x), with all its digits where it is small. */
  double atLeast(double x);

  /** The smallest x with P(X ≤ x) ≥ probability. */
  double quantile(double probability);

  /** The smallest x with P(X > x) ≤ tail. */
  default double upperQuantile(double tail) {
    return quantile(1 - tail);
  }

  default double density(double x) {
    return Math.exp(logDensity(x));
  }

  /**
   * The log density of an observed value or, if it has a probability of its own, that one's log.
   */
  default double logLikelihood(double x) {
    return logDensity(x);
  }

  /** The equal-tailed interval that holds at least this probability. */
  default Interval interval(double level) {
    double tail = (1 - level) / 2;
    return new Interval(quantile(tail), upperQuantile(tail));
  }

  /** How an observed value compares with the distribution. */
  default Score score(double x) {
    return new Score(atMost(x), atLeast(x), logDensity(x));
  }
}
