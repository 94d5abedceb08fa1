package org.bayesnodes.engine.additive;

import java.util.Arrays;

/** Combinations of coefficients, each with few entries, in ascending order of coefficient. */
final class SparseRows {
  private int[] starts;
  private int[] indices;
  private double[] values;
  private int rows;
  private int entries;

  /** The sizes are only a first guess. */
  SparseRows(int rows, int width) {
    starts = new int[rows + 2];
    indices = new int[rows * width + 1];
    values = new double[indices.length];
  }

  /** Adds to an entry of the row being built. */
  void put(int index, double value) {
    if (value == 0) {
      return;
    }
    int at = entries;
    while (at > starts[rows] && indices[at - 1] > index) {
      at--;
    }
    if (at > starts[rows] && indices[at - 1] == index) {
      values[at - 1] += value;
      return;
    }
    if (entries == indices.length) {
      indices = Arrays.copyOf(indices, 2 * entries);
      values = Arrays.copyOf(values, 2 * entries);
    }
    for (int e = entries++; e > at; e--) {
      indices[e] = indices[e - 1];
      values[e] = values[e - 1];
    }
    indices[at] = index;
    values[at] = value;
  }

  void endRow() {
    if (++rows == starts.length) {
      starts = Arrays.copyOf(starts, 2 * rows);
    }
    starts[rows] = entries;
  }

  int rows() {
    return rows;
  }

  int entries() {
    return entries;
  }

  double dot(int row, double[] vector) {
    double sum = 0;
    for (int e = starts[row]; e < starts[row + 1]; e++) {
      sum += values[e] * vector[indices[e]];
    }
    return sum;
  }

  /** vector += weight × row. */
  void addTo(double[] vector, int row, double weight) {
    for (int e = starts[row]; e < starts[row + 1]; e++) {
      vector[indices[e]] += weight * values[e];
    }
  }

  /** matrix += weight × rowᵀ row. */
  void addOuter(Envelope shape, double[] matrix, int row, double weight) {
    int end = starts[row + 1];
    for (int e = starts[row]; e < end; e++) {
      double times = weight * values[e];
      int i = indices[e];
      for (int f = e; f < end; f++) {
        matrix[shape.at(i, indices[f])] += times * values[f];
      }
    }
  }

  /** row × matrix × rowᵀ. */
  double quadratic(Envelope shape, double[] matrix, int row) {
    double sum = 0;
    int end = starts[row + 1];
    for (int e = starts[row]; e < end; e++) {
      int i = indices[e];
      double inner = values[e] * matrix[shape.at(i, i)] / 2;
      for (int f = e + 1; f < end; f++) {
        inner += values[f] * matrix[shape.at(i, indices[f])];
      }
      sum += values[e] * inner;
    }
    return 2 * sum;
  }

  /** The entry of row × matrix in a column of the border. */
  double times(Envelope shape, double[] matrix, int row, int column) {
    double sum = 0;
    for (int e = starts[row]; e < starts[row + 1]; e++) {
      int i = indices[e];
      sum += values[e] * matrix[shape.at(Math.min(i, column), Math.max(i, column))];
    }
    return sum;
  }
}
