package org.bayesnodes.engine.term;

import java.util.Arrays;

/** The basis of one or more rows, one after another, without its zeros. One thread fills it. */
public final class Basis {
  private int[] indices;
  private double[] values;
  private double[] scratch = {};
  private int length;
  private int offset;

  public Basis(int capacity) {
    indices = new int[capacity + 1];
    values = new double[capacity + 1];
  }

  /** Adds the φ_k of the term whose turn it is. */
  public void put(int k, double value) {
    makeRoom(1);
    indices[length] = offset + k;
    values[length++] = value;
  }

  /** Adds so many φ from the k-th on: a factor times these values, from a position on. */
  void put(int k, double factor, double[] source, int from, int count) {
    makeRoom(count);
    int start = length;
    for (int e = 0; e < count; e++) {
      indices[start + e] = offset + k + e;
      values[start + e] = factor * source[from + e];
    }
    length += count;
  }

  private void makeRoom(int count) {
    if (length + count > indices.length) {
      indices = Arrays.copyOf(indices, 2 * length + count);
      values = Arrays.copyOf(values, indices.length);
    }
  }

  /** At least so many numbers of any value, which a term may use during its turn. */
  double[] scratch(int count) {
    if (scratch.length < count) {
      scratch = new double[count];
    }
    return scratch;
  }

  /** Adds a term's entries, counted from this offset. */
  public void put(Term term, int offset, Row row) {
    this.offset = offset;
    term.put(row, this);
  }

  public void clear() {
    length = 0;
  }

  public int length() {
    return length;
  }

  public int[] indices() {
    return indices;
  }

  public double[] values() {
    return values;
  }

  /** The entries from {@code from} up to {@code to} times their coefficients. */
  public double dot(int from, int to, double[] coefficients) {
    double sum = 0;
    for (int e = from; e < to; e++) {
      sum += values[e] * coefficients[indices[e]];
    }
    return sum;
  }

  /** Adds a multiple of those entries to a vector. */
  public void addTo(double[] vector, double factor, int from, int to) {
    for (int e = from; e < to; e++) {
      vector[indices[e]] += factor * values[e];
    }
  }
}
