package org.bayesnodes.algebra;

import java.util.Arrays;

/** The inner loops, in the forms that the JIT compiler makes fast. */
public final class Vectors {
  /**
   * The length at which {@link #dot(double[], double[], int, double[])} uses vector instructions.
   */
  public static final int BLOCK = 512;

  /** The length of its scratch space. */
  public static final int LANES = BLOCK / 4;

  private Vectors() {}

  /** Zeros. Row by row, this is several times as fast as {@code new double[rows][columns]}. */
  public static double[][] matrix(int rows, int columns) {
    double[][] matrix = new double[rows][];
    for (int i = 0; i < rows; i++) {
      matrix[i] = new double[columns];
    }
    return matrix;
  }

  /** Four sums, since the compiler may not reorder a single one. */
  public static double dot(double[] a, double[] b, int length) {
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    int i = 0;
    for (; i < length - 3; i += 4) {
      s0 += a[i] * b[i];
      s1 += a[i + 1] * b[i + 1];
      s2 += a[i + 2] * b[i + 2];
      s3 += a[i + 3] * b[i + 3];
    }
    for (; i < length; i++) {
      s0 += a[i] * b[i];
    }
    return (s0 + s1) + (s2 + s3);
  }

  /**
   * The compiler never vectorises a sum, but it does vectorise adding the quarters of a block to
   * each other, if their offsets are constants. That leaves a quarter of the additions.
   */
  public static double dot(double[] a, double[] b, int length, double[] lanes) {
    if (length != BLOCK) {
      return dot(a, b, length);
    }
    for (int i = 0; i < LANES; i++) {
      lanes[i] = quarters(a, b, i);
    }
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    for (int i = 0; i < LANES; i += 4) {
      s0 += lanes[i];
      s1 += lanes[i + 1];
      s2 += lanes[i + 2];
      s3 += lanes[i + 3];
    }
    return (s0 + s1) + (s2 + s3);
  }

  /** Adds the products of two whole blocks to partial sums, of which there are {@link #LANES}. */
  public static void addProducts(double[] a, double[] b, double[] lanes) {
    for (int i = 0; i < LANES; i++) {
      lanes[i] += quarters(a, b, i);
    }
  }

  private static double quarters(double[] a, double[] b, int i) {
    return a[i] * b[i]
        + a[i + LANES] * b[i + LANES]
        + a[i + 2 * LANES] * b[i + 2 * LANES]
        + a[i + 3 * LANES] * b[i + 3 * LANES];
  }

  /**
   * sum = Σ factors[j] × terms[j], where terms[0] is all ones. Zeros at either end cost nothing.
   */
  public static void combine(double[] factors, double[][] terms, double[] sum, int length) {
    Arrays.fill(sum, 0, length, factors[0]);
    int j = 1;
    int end = factors.length;
    while (j < end && factors[j] == 0) {
      j++;
    }
    while (j < end && factors[end - 1] == 0) {
      end--;
    }
    for (; j + 2 < end; j += 3) {
      addScaled(
          sum,
          factors[j],
          terms[j],
          factors[j + 1],
          terms[j + 1],
          factors[j + 2],
          terms[j + 2],
          length);
    }
    for (; j < end; j++) {
      addScaled(sum, factors[j], terms[j], length);
    }
  }

  private static void addScaled(
      double[] sum, double f, double[] a, double g, double[] b, double h, double[] c, int length) {
    for (int i = 0; i < length; i++) {
      sum[i] += f * a[i] + g * b[i] + h * c[i];
    }
  }

  /** sum += factor × term */
  public static void addScaled(double[] sum, double factor, double[] term, int length) {
    for (int i = 0; i < length; i++) {
      sum[i] += factor * term[i];
    }
  }

  /** √(a² + b²), by the slow safe way only where the squares leave the range of a double. */
  public static double hypot(double a, double b) {
    double squares = a * a + b * b;
    return squares > 1e-290 && squares < 1e290 ? Math.sqrt(squares) : Math.hypot(a, b);
  }
}
