package org.bayesnodes.operation.compare;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.StudentT;

/**
 * How much of the variance that the learner saw in a group's rows is the group's own, and not
 * shared with the others. Call that φ.
 *
 * <p>Beforehand, two values are likely: that of chance alone, and 1, where nothing is shared. Each
 * has half its probability exactly there, and half in a Cauchy distribution of log φ around it. The
 * residuals then give a χ² likelihood. With many periods the result is Student's interval, and with
 * few it falls back on the learner's.
 */
final class OwnNoise {
  /** The spacing of log φ: the SD of its likelihood at 200 degrees of freedom. */
  private static final double STEP = 0.1;

  /** How far log φ is followed beyond all values that the prior and the residuals suggest. */
  private static final double REACH = 12;

  /** Groups that run side by side mostly share what moves them, such as the weekday. */
  private static final double ODDS_ON_CHANCE = 4;

  private static final BrentSolver SOLVER = new BrentSolver(1e-12, 1e-12, 1e-15);

  private OwnNoise() {}

  /**
   * The φ whose normal 95% interval is as wide as that of the posterior's mixture of normals.
   *
   * @param seen the residuals' sum of squares over what φ = 1 would give
   * @param chance the φ of chance alone, and the least; 0 for none
   */
  static double factor(double seen, double freedom, double chance) {
    double from = chance > 0 ? Math.log(chance) : -REACH;
    int cells = (int) ((Math.log(Math.max(1, seen)) + REACH - from) / STEP);
    double[] logs = new double[cells + 2];
    Arrays.setAll(logs, i -> i < cells ? from + (i + 0.5) * STEP : i == cells ? from : 0);
    double[] weights = new double[logs.length];
    if (chance > 0) {
      addPrior(weights, logs, cells, cells, ODDS_ON_CHANCE);
    }
    addPrior(weights, logs, cells, cells + 1, 1);
    Arrays.setAll(
        weights, i -> Math.log(weights[i]) - freedom / 2 * (logs[i] + seen * Math.exp(-logs[i])));
    double top = Arrays.stream(weights).max().orElseThrow();
    Arrays.setAll(weights, i -> Math.exp(weights[i] - top));
    double allowed = (1 - Interval.DEFAULT_LEVEL) * Arrays.stream(weights).sum();
    double z = StudentT.NORMAL.halfWidth(Interval.DEFAULT_LEVEL);
    DoubleUnaryOperator excess =
        log -> {
          double outside = 0;
          for (int i = 0; i < logs.length; i++) {
            if (weights[i] > 1e-12) {
              outside += weights[i] * Erfc.value(z * Math.sqrt(Math.exp(log - logs[i]) / 2));
            }
          }
          return outside - allowed;
        };
    return Math.exp(SOLVER.findRoot(excess, from - STEP, logs[cells - 1] + STEP));
  }

  private static void addPrior(
      double[] weights, double[] logs, int cells, int likely, double odds) {
    double[] cauchy = new double[cells];
    Arrays.setAll(cauchy, i -> 1 / (1 + Math.pow(logs[i] - logs[likely], 2)));
    double sum = Arrays.stream(cauchy).sum();
    for (int i = 0; i < cells; i++) {
      weights[i] += odds * cauchy[i] / sum;
    }
    weights[likely] += odds;
  }
}
