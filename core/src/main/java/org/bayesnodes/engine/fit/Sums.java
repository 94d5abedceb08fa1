package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.math.algebra.Cholesky;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The normal equations of a weighted fit: Σ w φφᵀ, with each row's residual as one more entry of φ.
 * For each absorbed coefficient there are also Σ w φ and Σ w. The sums of different rows add up.
 */
final class Sums {
  /** Rows with more entries than this are spread out, so that vector instructions can add them. */
  private static final int SPARSE = 24;

  /** The coefficients that the residuals are from, with 0 for the absorbed ones. */
  final double[] base;

  final Design design;
  double[][] gram;
  final double[][] cells;
  final double[] cellWeights;
  double weight;

  /** Whether each row has a cell to itself. The cells then say all, and {@link #gram} stays 0. */
  final boolean single;

  private final int size;
  private Overlap overlap;
  private double[][] spread = {};

  Sums(Design design, double[] coefficients) {
    this(design, coefficients, new Overlap(design, null), false);
  }

  /** Sums that leave out what is known, until they are {@link #completed}. */
  Sums(Design design, double[] coefficients, Overlap overlap, boolean single) {
    this.single = single;
    this.design = design;
    this.overlap = overlap;
    size = design.solvedSize();
    base = Arrays.copyOf(Arrays.copyOf(coefficients, size), design.size());
    gram = new double[size + 1][];
    Arrays.setAll(gram, a -> new double[a < overlap.shared ? 0 : a + 1]);
    cellWeights = new double[design.size() - size];
    cells = Vectors.matrix(cellWeights.length, size + 1);
  }

  /** Adds a block, whose responses and weights start at this position. */
  void add(Block block, double[] responses, double[] weights, int at) {
    boolean sparse = overlap.shared == 0 && block.basis.length() <= SPARSE * block.rows;
    if (!sparse && !single && spread.length < Math.min(block.rows, Combinations.ROWS_AT_ONCE)) {
      spread = Vectors.matrix(Math.min(block.rows, Combinations.ROWS_AT_ONCE), size + 1);
    }
    for (int i = 0; i < block.rows; i++) {
      double w = weights[at + i];
      double residual = w > 0 ? responses[at + i] - block.dot(i, base) : 0;
      int from = block.starts[i];
      int to = block.starts[i + 1];
      weight += w;
      int cell = block.cell(i, size);
      if (cell >= 0) {
        to--;
        cellWeights[cell] += w;
        cells[cell][size] += w * residual;
        block.basis.addTo(cells[cell], w, from, to);
      }
      if (single) {
        continue;
      }
      if (sparse) {
        addRow(block.basis, from, to, w, residual);
      } else {
        int count = i % spread.length + 1;
        spread(block.basis, from, to, residual, spread[count - 1]);
        if (count == spread.length || i == block.rows - 1) {
          double[] own = Arrays.copyOfRange(weights, at + i + 1 - count, at + i + 1);
          Combinations.addProducts(gram, overlap.shared, size + 1, spread, own, 0, count);
        }
      }
    }
  }

  private void spread(Basis basis, int from, int to, double residual, double[] row) {
    int[] indices = basis.indices();
    double[] values = basis.values();
    Arrays.fill(row, 0);
    for (int e = from; e < to; e++) {
      row[overlap.slots[indices[e]]] = values[e];
    }
    row[size] = residual;
  }

  /** Adds those of other rows, under a design that absorbs nothing. */
  Sums plus(Sums other) {
    weight += other.weight;
    for (int a = 0; a < gram.length; a++) {
      Vectors.addScaled(gram[a], 1, other.gram[a], gram[a].length);
    }
    return this;
  }

  /** Brings in what was known, after the last row. */
  Sums completed() {
    gram = overlap.completed(gram);
    overlap = new Overlap(design, null);
    return this;
  }

  /** The {@link #gram}, also where it was left to the cells. */
  double[][] whole() {
    if (!single) {
      return gram;
    }
    double[][] whole = Combinations.triangle(size + 1);
    double[] inverses = Arrays.stream(cellWeights).map(w -> w > 0 ? 1 / w : 0).toArray();
    Combinations.addProducts(whole, cells, inverses, cells.length);
    return whole;
  }

  /** Whether its rows were so dense that it pays to use its products again. */
  boolean wasCostly() {
    return spread.length > 0 && cells.length == 0;
  }

  private void addRow(Basis basis, int from, int to, double w, double residual) {
    int[] indices = basis.indices();
    double[] values = basis.values();
    double[] last = gram[size];
    for (int a = from; a < to; a++) {
      double weighted = w * values[a];
      double[] row = gram[indices[a]];
      for (int b = from; b <= a; b++) {
        row[indices[b]] += weighted * values[b];
      }
      last[indices[a]] += weighted * residual;
    }
    last[size] += w * residual * residual;
  }

  /** Whether least squares would leave no residual beyond rounding. */
  boolean leaveNothing() {
    double[][] lower =
        Arrays.stream(gram).limit(size).map(double[]::clone).toArray(double[][]::new);
    return Solver.squares(gram, new Cholesky(lower).solve(gram[size])) <= 1e-12 * gram[size][size];
  }

  /** All sums in one array, after some others. */
  double[] packed(double[] others) {
    return Stream.of(
            Stream.of(others, new double[] {weight}, cellWeights),
            Stream.of(gram),
            Stream.of(cells))
        .flatMap(arrays -> arrays)
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  /** Takes the place of its own sums from such an array. */
  Sums unpack(double[] packed, int others) {
    weight = packed[others];
    int at = others + 1;
    for (double[][] part : List.of(new double[][] {cellWeights}, gram, cells)) {
      for (double[] row : part) {
        System.arraycopy(packed, at, row, 0, row.length);
        at += row.length;
      }
    }
    return this;
  }
}
