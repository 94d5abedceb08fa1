package org.bayesnodes.engine.fit;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;

/** The basis of some consecutive rows. */
final class Block {
  /** So many rows are worked on together. */
  static final int ROWS = 256;

  /** So many of them stay in the cache while a factor passes by. */
  private static final int ROWS_AT_ONCE = 32;

  final Basis basis;
  final int[] starts = new int[ROWS + 1];
  int first;
  int rows;

  Block(int capacity) {
    basis = new Basis(capacity);
  }

  /** With room for so many rows like this one. */
  static Block like(Design design, Row row, int rows) {
    Basis one = new Basis(16);
    design.put(row, one);
    return new Block(rows * (one.length() + 1));
  }

  void restart(int firstRow) {
    basis.clear();
    first = firstRow;
    rows = 0;
  }

  void add(Design design, Row row) {
    design.put(row, basis);
    starts[++rows] = basis.length();
  }

  /** The row's absorbed coefficient, after so many solved ones; −1 for none. */
  int cell(int row, int solved) {
    return Math.max(-1, basis.indices()[starts[row + 1] - 1] - solved);
  }

  /**
   * Hands over each row's entries for the solved coefficients, times a lower triangular factor.
   *
   * @param less for each absorbed coefficient, what is first taken from a row that has it; or none
   */
  void times(double[][] factor, int solved, double[][] less, ObjIntConsumer<double[]> receiver) {
    double[][] spread = Vectors.matrix(Math.min(rows, ROWS_AT_ONCE), solved);
    double[][] products = Vectors.matrix(spread.length, solved);
    for (int top = 0; top < rows; top += spread.length) {
      int count = Math.min(spread.length, rows - top);
      for (int k = 0; k < count; k++) {
        int row = top + k;
        Arrays.fill(spread[k], 0);
        Arrays.fill(products[k], 0);
        basis.addTo(spread[k], 1, starts[row], firstAbsorbed(row, solved));
        if (less.length > 0 && cell(row, solved) >= 0) {
          Vectors.addScaled(spread[k], -1, less[cell(row, solved)], solved);
        }
      }
      Combinations.addTimesLower(products, spread, 0, count, factor, 0, solved);
      for (int k = 0; k < count; k++) {
        receiver.accept(products[k], top + k);
      }
    }
  }

  /** Where the row's entries for the solved coefficients end. */
  int firstAbsorbed(int row, int solved) {
    int end = starts[row + 1];
    while (end > starts[row] && basis.indices()[end - 1] >= solved) {
      end--;
    }
    return end;
  }

  /** The row's linear predictor, by its position in the block. */
  double dot(int row, double[] coefficients) {
    return basis.dot(starts[row], starts[row + 1], coefficients);
  }
}
