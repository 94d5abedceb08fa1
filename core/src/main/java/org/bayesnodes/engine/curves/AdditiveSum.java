package org.bayesnodes.engine.curves;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.engine.fit.Curve;
import org.bayesnodes.engine.fit.CurveSum;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.SumMoments;
import org.jspecify.annotations.Nullable;

/**
 * A total along an automatic curve. Its first rows wait as they are: a {@link CurveSum} has numbers
 * for each coefficient, and a million small totals could not each have one.
 */
final class AdditiveSum implements RowSum {
  private static final int MOST_WAITING = 64;

  private static final double[] NONE = {};

  private final AdditiveCurve fit;
  private @Nullable CurveSum sum;

  /** For one row after another, its predictors, its size and its multiplier. */
  private double[] waiting = NONE;

  AdditiveSum(AdditiveCurve fit) {
    this.fit = fit;
  }

  @Override
  public void add(Rows rows, int from, int count, double[] multipliers, Workspace workspace) {
    List<Variable> variables = fit.curve().variables();
    double[] x = new double[variables.size()];
    int width = x.length + 2;
    if (sum == null && waiting.length / width + count > MOST_WAITING) {
      sum = ofWaiting(fit.curve());
      waiting = NONE;
    }
    int at = waiting.length;
    waiting = sum == null ? Arrays.copyOf(waiting, at + count * width) : NONE;
    for (int i = from; i < from + count; i++, at += width) {
      fit.row(variables, rows, i, x);
      if (sum != null) {
        sum.add(x, rows.size(i), multipliers[i]);
      } else {
        System.arraycopy(x, 0, waiting, at, x.length);
        waiting[at + x.length] = rows.size(i);
        waiting[at + x.length + 1] = multipliers[i];
      }
    }
  }

  private CurveSum ofWaiting(Curve curve) {
    CurveSum started = curve.sum();
    double[] x = new double[curve.variables().size()];
    for (int at = 0; at < waiting.length; at += x.length + 2) {
      System.arraycopy(waiting, at, x, 0, x.length);
      started.add(x, waiting[at + x.length], waiting[at + x.length + 1]);
    }
    return started;
  }

  /** The total of one row is that row's forecast. */
  @Override
  public SumMoments moments() {
    Curve curve = fit.curve();
    SumMoments moments = (sum == null ? ofWaiting(curve) : sum).moments();
    int predictors = curve.variables().size();
    if (waiting.length != predictors + 2 || waiting[predictors + 1] != 1) {
      return moments;
    }
    Expectation row = curve.cursor().at(Arrays.copyOf(waiting, predictors), waiting[predictors]);
    return moments.exactly(curve.likelihood().observation(row));
  }
}
