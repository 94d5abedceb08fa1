package org.bayesnodes.operation.check;

import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Forecasts;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.Normal;
import org.bayesnodes.operation.predict.QueryScan;
import org.bayesnodes.picture.Figure;

/** One block of observed rows beside their forecasts. Any thread can make it. */
final class ScoredBlock {
  final Block block;

  /** Each row's group; -1 where it is left out. */
  final int[] groups;

  final double[] observed;
  final double[] means;
  final double[] lowers;
  final double[] uppers;
  final double[] logDensities;

  /**
   * Each forecast's variance, but no more than that of a normal one with its interval: a tail that
   * reaches far beyond the interval must not excuse every error. Successes have no such tail.
   */
  final double[] variances;

  private final Rows rows;
  private final Traits traits;

  ScoredBlock(
      Block block, int[] groups, int observedSlot, QueryScan query, Traits traits, double level) {
    this.traits = traits;
    this.block = block;
    this.groups = groups;
    int size = block.size();
    observed = observedSlot < 0 ? new double[size] : block.numbers(observedSlot);
    means = new double[size];
    lowers = new double[size];
    uppers = new double[size];
    logDensities = new double[size];
    double[] sds = new double[size];
    rows = query.rows(block);
    Workspace workspace = new Workspace(size);
    for (int from = 0, to; from < size; from = to) {
      to = Groups.runEnd(groups, from, Math.min(size, from + Workspace.RUN));
      Fit fit = query.fit(groups[from]);
      if (fit != null) {
        Forecasts forecasts = fit.forecast(rows, from, to - from, workspace);
        forecasts.moments(means, sds, from);
        forecasts.intervals(level, lowers, uppers, from);
        for (int i = from; i < to; i++) {
          logDensities[i] = forecasts.observation(i - from).logLikelihood(observed[i]);
        }
      }
    }
    variances = new double[size];
    double normalWidth = -2 * Normal.quantile((1 - level) / 2);
    for (int i = 0; i < size; i++) {
      double implied = (uppers[i] - lowers[i]) / normalWidth;
      double sd = !traits.hasTrials() && implied > 0 && !(sds[i] < implied) ? implied : sds[i];
      variances[i] = sd * sd;
    }
  }

  /** What the row's value is in proportion to: a count's exposure or trials, and otherwise 1. */
  double exposure(int row) {
    return traits.isDiscrete() ? rows.size(row) : 1;
  }

  /** Whether the model says how far the row may stray, which a fit of a constant target cannot. */
  boolean hasInterval(int row) {
    return !Double.isNaN(lowers[row] + uppers[row]);
  }

  Figure.Check check(int row, double x) {
    Interval interval = new Interval(lowers[row], uppers[row]);
    return new Figure.Check(
        x, observed[row], means[row], interval, !interval.contains(observed[row]));
  }
}
