package org.bayesnodes.engine.additive;

/** How much a refinement of the noise counts: heavy tails, skew or a changing scale. */
final class Doubt {
  /** Below this probability a refinement is left out, so that plain data gets the plain model. */
  private static final double DOUBTFUL = 0.25;

  private static final double EVEN_ROWS = 18;
  private static final double SLOPE = 2;
  private static final double MOST_LOG_ODDS = 0.5;

  private Doubt() {}

  /**
   * The prior log odds of a refinement. A handful of rows cannot show one, and would only pay for
   * it. In more rows of real data, it is there more often than not.
   */
  static double priorLogOdds(int rows) {
    return Math.min(MOST_LOG_ODDS, Math.log(rows / EVEN_ROWS) * SLOPE);
  }

  /** From 0 to 1, rising without a jump in the refinement's posterior log odds. NaN gives 0. */
  static double weight(double logOdds) {
    double probability = 1 / (1 + Math.exp(-logOdds));
    return probability > DOUBTFUL ? (probability - DOUBTFUL) / (1 - DOUBTFUL) : 0;
  }
}
