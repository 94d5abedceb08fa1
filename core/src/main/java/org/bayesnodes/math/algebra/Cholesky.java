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
    int[] indices = new int[lower.length];
    double[] factors = new double[lower.length];
    for (int k = lower.length - 1; k >= 0; k--) {
      double[] row = lower[k];
      double least = Math.max(LEAST_PIVOT * row[k], Double.MIN_NORMAL);
      int found = 0;
      for (int j = k + 1; j < lower.length; j++) {
        indices[found] = j;
        factors[found] = -lower[j][k];
        found += factors[found] == 0 ? 0 : 1;
      }
      Combinations.add(row, k + 1, lower, indices, factors, 0, found);
      row[k] = Math.max(row[k], least);
      double scale = 1 / Math.sqrt(row[k]);
      for (int j = 0; j <= k; j++) {
        row[j] *= scale;
      }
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
    int[] indices = new int[size];
    double[] factors = new double[size];
    for (int k = 0; k < size; k++) {
      inverse[k][k] = 1 / root[k][k];
      int found = 0;
      for (int j = 0; j < k; j++) {
        indices[found] = j;
        factors[found] = -root[k][j] * inverse[k][k];
        found += factors[found] == 0 ? 0 : 1;
      }
      Combinations.addLower(inverse[k], inverse, indices, factors, 0, found);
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
