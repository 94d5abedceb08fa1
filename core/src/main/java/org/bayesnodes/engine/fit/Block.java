package org.bayesnodes.engine.fit;

import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Row;

/** The basis of some consecutive rows. */
final class Block {
  /** So many rows are worked on together. */
  static final int ROWS = 256;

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

  /** The row's linear predictor, by its position in the block. */
  double dot(int row, double[] coefficients) {
    return basis.dot(starts[row], starts[row + 1], coefficients);
  }
}
