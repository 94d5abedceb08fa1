package org.bayesnodes.engine.curves;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.engine.fit.Curve;
import org.bayesnodes.engine.fit.CurveSum;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.SumMoments;
import org.jspecify.annotations.Nullable;

/**
 * A total along an automatic curve. Its first rows wait as they are: a {@link CurveSum} has numbers
 * for each coefficient, and a million small totals could not each have one.
 */
final class AdditiveSum implements RowSum {
  private static final int MOST_WAITING = 64;

  @SuppressWarnings("ArrayRecordComponent") // Only read.
  private record Waiting(double[] x, double size, double multiplier) {}

  private final AdditiveCurve fit;
  private List<Waiting> waiting = new ArrayList<>(1);
  private @Nullable CurveSum sum;

  AdditiveSum(AdditiveCurve fit) {
    this.fit = fit;
  }

  @Override
  public void add(Rows rows, int from, int count, double[] multipliers, Workspace workspace) {
    List<Variable> variables = fit.curve().variables();
    for (int i = from; i < from + count; i++) {
      double[] x = fit.row(variables, rows, i, new double[variables.size()]);
      if (sum != null) {
        sum.add(x, rows.size(i), multipliers[i]);
      } else {
        waiting.add(new Waiting(x, rows.size(i), multipliers[i]));
        if (waiting.size() > MOST_WAITING) {
          sum = ofWaiting();
          waiting = List.of();
        }
      }
    }
  }

  private CurveSum ofWaiting() {
    CurveSum started = fit.curve().sum();
    waiting.forEach(row -> started.add(row.x, row.size, row.multiplier));
    return started;
  }

  /** The total of one row is that row's forecast. */
  @Override
  public SumMoments moments() {
    SumMoments moments = (sum == null ? ofWaiting() : sum).moments();
    if (waiting.size() != 1 || waiting.get(0).multiplier != 1) {
      return moments;
    }
    Curve curve = fit.curve();
    Waiting row = waiting.get(0);
    return moments.exactly(curve.likelihood().observation(curve.cursor().at(row.x, row.size)));
  }
}
