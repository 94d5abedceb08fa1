package org.bayesnodes.engine.fit;

import java.util.Arrays;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.term.Marginal;
import org.bayesnodes.math.distribution.Score;

/**
 * Which rows are set aside: those that lie far beyond what the tail of all others allows. Gross
 * errors are rare, so many different such values are the data's own tail, and count in full.
 *
 * @param suspect a row can be one only beyond this deviate
 * @param material and only beyond this distance from its mean
 * @param improbable and only where a value so far out has less than this probability
 * @param highest and a count above its mean only where the log of their ratio exceeds this
 */
record GrossErrors(double suspect, double material, double improbable, double highest) {
  /** In robust SDs. A normal gets there once in 2M rows. */
  private static final double SUSPECT = 5;

  /** The chance that a run whose likelihood is right sets any row aside. */
  private static final double FALSE_ALARM = 1e-5;

  /** An error of less than this share of y's width does no harm. */
  private static final double MATERIAL = 0.2;

  /** Among fewer rows, none can be called wrong. */
  private static final int FEWEST_ROWS = 8;

  /** For deviates of which those that are NaN do not count. A scale that is not learned is 1. */
  static GrossErrors of(double[] deviates, double[] weights, double width, boolean learnsScale) {
    Marginal sizes = new Marginal(Arrays.stream(deviates).map(Math::abs).toArray(), weights);
    // Three quarters of a normal lie within 1.15 SDs.
    double scale = Math.max(learnsScale ? 0 : 1, sizes.quantile(0.75) / 1.15);
    double rows = Arrays.stream(weights).sum();
    return new GrossErrors(
        sizes.rows() < FEWEST_ROWS ? Double.POSITIVE_INFINITY : SUSPECT * scale,
        MATERIAL * width,
        FALSE_ALARM / rows,
        0);
  }

  /**
   * The same for counts, whose honest tail is often a log-normal's and so far longer than their
   * likelihood's. One is a suspect only if the logarithms of the others make it one too.
   */
  GrossErrors amongCounts(double[] logRatios, double[] weights) {
    Marginal logs = new Marginal(logRatios, weights);
    // A normal's ninth decile lies 1.28 SDs above its median.
    double sd = (logs.quantile(0.9) - logs.quantile(0.5)) / 1.28;
    return new GrossErrors(suspect, material, improbable, logs.quantile(0.5) + SUSPECT * sd);
  }

  static double logRatio(double y, Likelihood likelihood, Expectation row) {
    return Math.log((y + 1) / (likelihood.mean(row.eta(), row.size()) + 1));
  }

  boolean isSuspect(double deviate, double y, Likelihood likelihood, Expectation row) {
    return Math.abs(deviate) > suspect
        && Math.abs(y - likelihood.mean(row.eta(), row.size())) > material
        && !(deviate > 0 && highest > 0 && logRatio(y, likelihood, row) < highest);
  }

  boolean isBeyondTail(double y, Likelihood likelihood, Expectation row) {
    Score score = likelihood.observation(row).score(y);
    return Math.min(score.atMost(), score.atLeast()) < improbable;
  }

  /** The most different values that can be gross errors among so many rows. */
  static double most(double rows) {
    return Math.max(1, Math.sqrt(rows) / 2);
  }
}
