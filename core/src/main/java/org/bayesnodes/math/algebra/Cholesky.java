package org.bayesnodes.math.algebra;

import java.util.Arrays;
import org.bayesnodes.base.run.Pieces;

/** H = RᵀR for a symmetric, positive definite H, with a lower triangular R. */
public final class Cholesky {
  /** A pivot that rounding has pushed below this share of its diagonal entry is raised to it. */
  private static final double LEAST_PIVOT = 1e-14;

  /** So many rows first take in all finished rows together, which keeps those in the cache. */
  private static final int PANEL = 64;

  /** The cores share that work where a row takes so many products. It changes no digit. */
  private static final int SHARED_PRODUCTS = 40_000;

  private static final int SHARES = 4;

  private final double[][] root;

  /** Takes over the lower triangle of H. */
  public Cholesky(double[][] lower) {
    root = lower;
    int size = lower.length;
    double[] least = new double[size];
    Arrays.setAll(least, k -> Math.max(LEAST_PIVOT * lower[k][k], Double.MIN_NORMAL));
    double[] less = new double[size];
    Arrays.fill(less, -1);
    for (int end = size; end > 0; end -= PANEL) {
      int top = Math.max(0, end - PANEL);
      int done = end;
      inShares(
          top,
          end,
          (long) (size - end) * end,
          (from, to) -> Combinations.addProducts(lower, from, to, lower, less, done, size));
      for (int k = end - 1; k >= top; k -= 2) {
        Combinations.addProducts(lower, Math.max(top, k - 1), k + 1, lower, less, k + 1, end);
        pivot(k, least[k]);
        if (k > top) {
          Vectors.addScaled(lower[k - 1], -lower[k][k - 1], lower[k], k);
          pivot(k - 1, least[k - 1]);
        }
      }
    }
  }

  @FunctionalInterface
  private interface Rows {
    void update(int from, int to);
  }

  /** Updates a panel's rows, of which each takes so many products. */
  private static void inShares(int top, int end, long products, Rows rows) {
    int share = products < SHARED_PRODUCTS ? PANEL : PANEL / SHARES;
    Pieces.each(
        (end - top + share - 1) / share,
        k -> {
          rows.update(top + k * share, Math.min(end, top + (k + 1) * share));
          return k;
        },
        unused -> {});
  }

  private void pivot(int k, double least) {
    root[k][k] = Math.max(root[k][k], least);
    Vectors.scale(root[k], 1 / Math.sqrt(root[k][k]), k + 1);
  }

  /** H⁻¹b. */
  public double[] solve(double[] b) {
    double[] x = Arrays.copyOf(b, root.length);
    for (int k = root.length - 1; k >= 0; k--) {
      x[k] /= root[k][k];
      Vectors.addScaled(x, -x[k], root[k], k);
    }
    for (int k = 0; k < root.length; k++) {
      x[k] = (x[k] - Vectors.dot(root[k], x, k)) / root[k][k];
    }
    return x;
  }

  /** The lower triangular C with H⁻¹ = CCᵀ, as a square. */
  public double[][] inverseFactor() {
    int size = root.length;
    double[][] inverse = Vectors.matrix(size, size);
    for (int top = 0; top < size; top += PANEL) {
      int end = Math.min(size, top + PANEL);
      int done = top;
      inShares(
          top,
          end,
          (long) top * top / 2,
          (from, to) -> Combinations.addTimesLower(inverse, root, from, to, inverse, 0, done));
      for (int k = top; k < end; k += 2) {
        Combinations.addTimesLower(inverse, root, k, Math.min(end, k + 2), inverse, top, k);
        invert(inverse[k], k);
        if (k + 1 < end) {
          Vectors.addScaled(inverse[k + 1], root[k + 1][k], inverse[k], k + 1);
          invert(inverse[k + 1], k + 1);
        }
      }
    }
    return inverse;
  }

  /** Finishes row k of R⁻¹, which holds what R's row k makes of the rows before it. */
  private void invert(double[] row, int k) {
    row[k] = -1;
    Vectors.scale(row, -1 / root[k][k], k + 1);
  }

  public double logDeterminant() {
    double sum = 0;
    for (int k = 0; k < root.length; k++) {
      sum += Math.log(root[k][k]);
    }
    return 2 * sum;
  }

  /** R, whose rows must not be changed. */
  public double[][] root() {
    return root;
  }
}
