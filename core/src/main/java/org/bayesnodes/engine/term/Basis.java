package org.bayesnodes.engine.term;

import java.util.Arrays;

/** The basis of one or more rows, one after another, without its zeros. One thread fills it. */
public final class Basis {
  private int[] indices;
  private double[] values;
  private int length;
  private int offset;

  public Basis(int capacity) {
    indices = new int[capacity + 1];
    values = new double[capacity + 1];
  }

  /** Adds the φ_k of the term whose turn it is. */
  public void put(int k, double value) {
    if (length == indices.length) {
      indices = Arrays.copyOf(indices, 2 * length);
      values = Arrays.copyOf(values, 2 * length);
    }
    indices[length] = offset + k;
    values[length++] = value;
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
