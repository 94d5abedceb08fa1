package org.bayesnodes.math.algebra;

import java.util.Arrays;

/**
 * Linear combinations of rows. Java's compiler makes vector instructions of these loops, but not of
 * dot products, so all heavy algebra is put in this form.
 */
public final class Combinations {
  /** So many rows stay in the second-level cache while a triangle passes by. */
  public static final int ROWS_AT_ONCE = 66;

  private Combinations() {}

  /**
   * target += Σ factors[k] × rows[indices[k]], for k from {@code from} up to {@code to}. The
   * indices ascend, and the matrix holds only zeros above its diagonal.
   */
  public static void addLower(
      double[] target, double[][] rows, int[] indices, double[] factors, int from, int to) {
    int k = from;
    for (; k + 4 <= to; k += 4) {
      addFour(target, Math.min(target.length, indices[k + 3] + 1), rows, indices, factors, k);
    }
    for (; k < to; k++) {
      Vectors.addScaled(
          target, factors[k], rows[indices[k]], Math.min(target.length, indices[k] + 1));
    }
  }

  private static void addFour(
      double[] target, int length, double[][] rows, int[] indices, double[] factors, int k) {
    double[] a = rows[indices[k]];
    double[] b = rows[indices[k + 1]];
    double[] c = rows[indices[k + 2]];
    double[] d = rows[indices[k + 3]];
    double e = factors[k];
    double f = factors[k + 1];
    double g = factors[k + 2];
    double h = factors[k + 3];
    for (int i = 0; i < length; i++) {
      target[i] += (e * a[i] + f * b[i]) + (g * c[i] + h * d[i]);
    }
  }

  /** Adds Σ weights[i] × rows[i] rows[i]ᵀ over the first rows to a lower triangle. */
  public static void addProducts(double[][] lower, double[][] rows, double[] weights, int count) {
    addProducts(lower, 0, lower.length, rows, weights, 0, count);
  }

  /**
   * The same for the triangle's rows from {@code top} up to {@code bottom}, and a range of rows.
   */
  public static void addProducts(
      double[][] lower, int top, int bottom, double[][] rows, double[] weights, int from, int to) {
    for (int start = from; start < to; start += ROWS_AT_ONCE) {
      int end = Math.min(to, start + ROWS_AT_ONCE);
      for (int a = bottom - 1; a >= top; a -= 2) {
        boolean both = a > top;
        TwoSums sums = new TwoSums(lower[a], both ? lower[a - 1] : new double[a]);
        double diagonal = 0;
        for (int i = start; i < end; i++) {
          double[] row = rows[i];
          double factor = weights[i] * row[a];
          diagonal += factor * row[a];
          sums.add(row, a, factor, both ? weights[i] * row[a - 1] : 0);
        }
        sums.finish();
        lower[a][a] += diagonal;
      }
    }
  }

  /**
   * targets[t] += Σ factors[t][k] × rows[k], for t from {@code top} up to {@code bottom} and k from
   * {@code from} up to {@code to}. The rows are those of a square with zeros above its diagonal.
   */
  public static void addTimesLower(
      double[][] targets,
      double[][] factors,
      int top,
      int bottom,
      double[][] rows,
      int from,
      int to) {
    for (int start = from; start < to; start += ROWS_AT_ONCE) {
      int end = Math.min(to, start + ROWS_AT_ONCE);
      for (int t = top; t < bottom; t += 2) {
        boolean both = t + 1 < bottom;
        TwoSums sums = new TwoSums(targets[t], both ? targets[t + 1] : new double[end]);
        for (int k = start; k < end; k++) {
          sums.add(rows[k], k + 1, factors[t][k], both ? factors[t + 1][k] : 0);
        }
        sums.finish();
      }
    }
  }

  /** Zeros, of which row k has k + 1. */
  public static double[][] triangle(int size) {
    double[][] lower = new double[size][];
    Arrays.setAll(lower, k -> new double[k + 1]);
    return lower;
  }

  /** A x, for the symmetric A of which the first rows of the lower triangle are given. */
  public static double[] symmetricTimes(double[][] lower, double[] x) {
    double[] product = new double[x.length];
    for (int a = 0; a < x.length; a++) {
      Vectors.addScaled(product, x[a], lower[a], a);
      product[a] = Vectors.dot(lower[a], x, a + 1);
    }
    return product;
  }
}
