package org.bayesnodes.math.algebra;

import java.util.Arrays;

/**
 * Linear combinations of rows. Java's compiler makes vector instructions of these loops, but not of
 * dot products, so all heavy algebra is put in this form.
 */
public final class Combinations {
  private Combinations() {}

  /** target += Σ factors[k] × rows[indices[k]], for k from {@code from} up to {@code to}. */
  public static void add(
      double[] target,
      int length,
      double[][] rows,
      int[] indices,
      double[] factors,
      int from,
      int to) {
    int k = from;
    for (; k + 4 <= to; k += 4) {
      addFour(target, length, rows, indices, factors, k);
    }
    for (; k < to; k++) {
      Vectors.addScaled(target, factors[k], rows[indices[k]], length);
    }
  }

  /** The same for ascending rows of a matrix that holds only zeros above its diagonal. */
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
    // So many rows stay in the second-level cache while the triangle passes by.
    int atOnce = 64;
    int[] indices = new int[atOnce];
    double[] factors = new double[atOnce];
    for (int from = 0; from < count; from += atOnce) {
      int to = Math.min(count, from + atOnce);
      for (int a = 0; a < lower.length; a++) {
        int found = 0;
        for (int i = from; i < to; i++) {
          indices[found] = i;
          factors[found] = weights[i] * rows[i][a];
          found += factors[found] == 0 ? 0 : 1;
        }
        add(lower[a], a + 1, rows, indices, factors, 0, found);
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
