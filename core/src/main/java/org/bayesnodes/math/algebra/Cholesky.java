package org.bayesnodes.math.algebra;

import java.util.Arrays;

/** H = RᵀR for a symmetric, positive definite H, with a lower triangular R. */
public final class Cholesky {
  /** A pivot that rounding has pushed below this share of its diagonal entry is raised to it. */
  private static final double LEAST_PIVOT = 1e-14;

  private final double[][] root;

  /** Takes over the lower triangle of H. */
  public Cholesky(double[][] lower) {
    root = lower;
    int size = lower.length;
    double[] least = new double[size];
    Arrays.setAll(least, k -> Math.max(LEAST_PIVOT * lower[k][k], Double.MIN_NORMAL));
    double[] less = new double[size];
    Arrays.fill(less, -1);
    for (int k = size - 1; k >= 0; k -= 2) {
      Combinations.addProducts(lower, k, k > 0, lower, less, k + 1, size);
      pivot(k, least[k]);
      if (k > 0) {
        Vectors.addScaled(lower[k - 1], -lower[k][k - 1], lower[k], k);
        pivot(k - 1, least[k - 1]);
      }
    }
  }

  private void pivot(int k, double least) {
    root[k][k] = Math.max(root[k][k], least);
    scale(root[k], 1 / Math.sqrt(root[k][k]), k + 1);
  }

  private static void scale(double[] row, double factor, int length) {
    for (int j = 0; j < length; j++) {
      row[j] *= factor;
    }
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
    for (int k = 0; k < size; k += 2) {
      boolean both = k + 1 < size;
      TwoSums sums = new TwoSums(inverse[k], both ? inverse[k + 1] : new double[size]);
      for (int j = 0; j < k; j++) {
        sums.add(inverse[j], j + 1, -root[k][j], both ? -root[k + 1][j] : 0);
      }
      sums.finish();
      inverse[k][k] = 1;
      scale(inverse[k], 1 / root[k][k], k + 1);
      if (both) {
        Vectors.addScaled(inverse[k + 1], -root[k + 1][k], inverse[k], k + 1);
        inverse[k + 1][k + 1] = 1;
        scale(inverse[k + 1], 1 / root[k + 1][k + 1], k + 2);
      }
    }
    return inverse;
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
