package org.bayesnodes.engine.curves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.engine.terms.Edges;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/**
 * Weighted least squares on a plain additive basis: a broken line along each number and round each
 * season, and an offset for each level. It has no prior, so it shrinks nothing away.
 */
final class Smoother {
  private static final int LEAST_KNOTS = 4;

  /** Every part holds a constant, so each diagonal entry is raised by this share. */
  private static final double RIDGE = 1e-9;

  /** Where each row lies along one part: after which of its knots, and how far towards the next. */
  private static final class Part {
    final int knots;
    final short[] cells;
    final float[] shares;

    /** The number of its first coefficient. */
    int offset;

    Part(int knots, int rows) {
      this.knots = knots;
      cells = new short[rows];
      shares = new float[rows];
    }

    /**
     * A season closes on its first knot. Any other part gives no share to what follows its last.
     */
    int next(int cell) {
      return cell + 1 == knots ? 0 : cell + 1;
    }

    Part select(int[] rows) {
      Part some = new Part(knots, rows.length);
      for (int i = 0; i < rows.length; i++) {
        some.cells[i] = cells[rows[i]];
        some.shares[i] = shares[rows[i]];
      }
      return some;
    }
  }

  private final List<Part> parts;
  private final int size;

  private Smoother(List<Part> parts) {
    this.parts = parts;
    int next = 0;
    for (Part part : parts) {
      part.offset = next;
      next += part.knots;
    }
    size = next;
  }

  /** Each season gets this many knots. So does each predictor, unless there are more than four. */
  static Smoother of(KeptRows rows, int detail) {
    int width = rows.settings().width();
    List<Part> parts = new ArrayList<>();
    for (int j = 0; j < width; j++) {
      parts.add(
          rows.settings().isCategory(j)
              ? levels(rows.column(j), rows.levels(j).size())
              : line(rows, j, Math.max(LEAST_KNOTS, Math.min(detail, 4 * detail / width))));
    }
    for (double period : rows.settings().seasons().periods()) {
      parts.add(season(rows.column(0), rows.range(0).from(), period, detail));
    }
    return new Smoother(parts);
  }

  private static Part levels(double[] codes, int count) {
    Part part = new Part(count, codes.length);
    for (int i = 0; i < codes.length; i++) {
      part.cells[i] = (short) codes[i];
    }
    return part;
  }

  private static Part line(KeptRows rows, int predictor, int count) {
    double[] x = rows.column(predictor);
    Range range = rows.range(predictor);
    if (range.width() == 0) {
      return new Part(1, x.length);
    }
    double[] quantiles = rows.quantiles(predictor, count);
    quantiles[0] = range.from();
    quantiles[count - 1] = range.to();
    double[] knots = Arrays.stream(quantiles).map(knot -> knot + 0.0).distinct().toArray();
    Edges edges = new Edges(knots);
    Part part = new Part(knots.length, x.length);
    for (int i = 0; i < x.length; i++) {
      int cell = edges.cell(x[i]);
      part.cells[i] = (short) cell;
      part.shares[i] = (float) ((x[i] - knots[cell]) / (knots[cell + 1] - knots[cell]));
    }
    return part;
  }

  private static Part season(double[] x, double origin, double period, int knots) {
    Part part = new Part(knots, x.length);
    for (int i = 0; i < x.length; i++) {
      double turns = (x[i] - origin) / period;
      double along = (turns - Math.floor(turns)) * knots;
      part.cells[i] = (short) Math.min(knots - 1, (int) along);
      part.shares[i] = (float) (along - part.cells[i]);
    }
    return part;
  }

  /** The same basis at some of the rows. */
  Smoother select(int[] rows) {
    return new Smoother(parts.stream().map(part -> part.select(rows)).toList());
  }

  /** The fitted values at its rows. */
  double[] smooth(double[] targets, double[] weights) {
    DMatrixRMaj gram = new DMatrixRMaj(size, size);
    DMatrixRMaj moments = new DMatrixRMaj(size, 1);
    for (int a = 0; a < parts.size(); a++) {
      Part part = parts.get(a);
      for (int i = 0; i < targets.length; i++) {
        double product = weights[i] * targets[i];
        double right = product * part.shares[i];
        moments.data[part.offset + part.cells[i]] += product - right;
        moments.data[part.offset + part.next(part.cells[i])] += right;
      }
      parts.subList(0, a + 1).forEach(earlier -> addProducts(part, earlier, weights, gram));
    }
    for (int k = 0; k < size; k++) {
      gram.set(k, k, gram.get(k, k) > 0 ? gram.get(k, k) * (1 + RIDGE) : 1);
      for (int j = 0; j < k; j++) {
        gram.set(j, k, gram.get(k, j));
      }
    }
    DMatrixRMaj coefficients = new DMatrixRMaj(size, 1);
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(size);
    // Should it fail, the clusters' own means still carry what the rows say.
    if (solver.setA(gram)) {
      solver.solve(moments, coefficients);
    }
    double[] fitted = new double[targets.length];
    for (Part part : parts) {
      for (int i = 0; i < fitted.length; i++) {
        double left = coefficients.data[part.offset + part.cells[i]];
        double right = coefficients.data[part.offset + part.next(part.cells[i])];
        fitted[i] += left + part.shares[i] * (right - left);
      }
    }
    return fitted;
  }

  /** Adds to the block that has the one part's rows and the other's columns. */
  private void addProducts(Part down, Part across, double[] weights, DMatrixRMaj gram) {
    for (int i = 0; i < weights.length; i++) {
      double lower = weights[i] * down.shares[i];
      double upper = weights[i] - lower;
      int upperRow = (down.offset + down.cells[i]) * size + across.offset;
      int lowerRow = (down.offset + down.next(down.cells[i])) * size + across.offset;
      int left = across.cells[i];
      int right = across.next(left);
      double share = across.shares[i];
      gram.data[upperRow + left] += upper * (1 - share);
      gram.data[upperRow + right] += upper * share;
      gram.data[lowerRow + left] += lower * (1 - share);
      gram.data[lowerRow + right] += lower * share;
    }
  }
}
