package org.bayesnodes.curves;

import java.util.Arrays;
import org.bayesnodes.terms.Edges;
import org.bayesnodes.value.Range;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;
import org.jspecify.annotations.Nullable;

/**
 * Weighted least squares on a plain additive basis: a broken line along each number and round each
 * season, and an offset for each level. It has no prior, so it shrinks nothing away.
 */
final class Smoother {

  private static final int LEAST_KNOTS = 4;

  /** Every part holds a constant, so each diagonal entry is raised by this share. */
  private static final double RIDGE = 1e-9;

  /** Each predictor's knots. A category and a constant have none. */
  private final @Nullable Edges[] knots;

  private final double[] periods;
  private final int detail;

  /** Where each part's coefficients start: the predictors', and then the seasons'. */
  private final int[] offsets;

  private final int[] indices;
  private final double[] values;

  /** Each season gets this many knots. So does each predictor, unless there are more than four. */
  Smoother(KeptRows rows, int detail) {
    this.detail = detail;
    int width = rows.settings().width();
    periods = rows.settings().seasons().periods().stream().mapToDouble(period -> period).toArray();
    knots = new Edges[width];
    offsets = new int[width + periods.length + 1];
    for (int j = 0; j < width + periods.length; j++) {
      int size = detail;
      if (j < width) {
        Edges edges =
            rows.settings().isCategory(j)
                ? null
                : knots(rows, j, Math.max(LEAST_KNOTS, Math.min(detail, 4 * detail / width)));
        knots[j] = edges;
        size = edges == null ? Math.max(1, rows.levels(j).size()) : edges.count();
      }
      offsets[j + 1] = offsets[j] + size;
    }
    indices = new int[2 * (width + periods.length)];
    values = new double[indices.length];
  }

  private static @Nullable Edges knots(KeptRows rows, int predictor, int count) {
    double[] quantiles = rows.quantiles(predictor, count);
    Range range = rows.range(predictor);
    quantiles[0] = range.from();
    quantiles[count - 1] = range.to();
    return range.width() > 0
        ? new Edges(Arrays.stream(quantiles).map(knot -> knot + 0.0).distinct().toArray())
        : null;
  }

  /** Sets the basis functions that differ from zero at a row, and gives their number. */
  private int evaluate(KeptRows rows, int row) {
    int count = 0;
    for (int j = 0; j < knots.length; j++) {
      double x = rows.column(j)[row];
      Edges edges = knots[j];
      if (edges == null) {
        indices[count] = offsets[j] + (rows.levels(j).isEmpty() ? 0 : (int) x);
        values[count++] = 1;
      } else {
        int cell = edges.cell(x);
        count =
            between(
                count,
                offsets[j] + cell,
                offsets[j] + cell + 1,
                (x - edges.at(cell)) / (edges.at(cell + 1) - edges.at(cell)));
      }
    }
    Edges first = knots[0];
    for (int s = 0; s < periods.length && first != null; s++) {
      double turns = (rows.column(0)[row] - first.at(0)) / periods[s];
      double along = (turns - Math.floor(turns)) * detail;
      int cell = Math.min(detail - 1, (int) along);
      int offset = offsets[knots.length + s];
      count = between(count, offset + cell, offset + (cell + 1) % detail, along - cell);
    }
    return count;
  }

  private int between(int count, int left, int right, double share) {
    indices[count] = left;
    indices[count + 1] = right;
    values[count] = 1 - share;
    values[count + 1] = share;
    return count + 2;
  }

  /** The fitted values at the rows, which are those that it was made for or some of them. */
  double[] smooth(KeptRows rows, double[] targets, double[] weights) {
    int size = offsets[offsets.length - 1];
    DMatrixRMaj gram = new DMatrixRMaj(size, size);
    DMatrixRMaj moments = new DMatrixRMaj(size, 1);
    for (int i = 0; i < targets.length; i++) {
      for (int a = 0, count = evaluate(rows, i); a < count; a++) {
        double weight = weights[i] * values[a];
        moments.data[indices[a]] += weight * targets[i];
        for (int b = 0; b < count; b++) {
          gram.data[indices[a] * size + indices[b]] += weight * values[b];
        }
      }
    }
    for (int k = 0; k < size; k++) {
      gram.set(k, k, gram.get(k, k) > 0 ? gram.get(k, k) * (1 + RIDGE) : 1);
    }
    DMatrixRMaj coefficients = new DMatrixRMaj(size, 1);
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(size);
    // Should it fail, the clusters' own means still carry what the rows say.
    if (solver.setA(gram)) {
      solver.solve(moments, coefficients);
    }
    double[] fitted = new double[targets.length];
    for (int i = 0; i < fitted.length; i++) {
      for (int a = 0, count = evaluate(rows, i); a < count; a++) {
        fitted[i] += values[a] * coefficients.data[indices[a]];
      }
    }
    return fitted;
  }
}
