package org.bayesnodes.regression;

/** The inner loops, in the forms that the JIT compiler makes fast. */
final class Vectors {
  private Vectors() {}

  /** Zeros. Row by row, this is several times as fast as {@code new double[rows][columns]}. */
  static double[][] matrix(int rows, int columns) {
    double[][] matrix = new double[rows][];
    for (int i = 0; i < rows; i++) {
      matrix[i] = new double[columns];
    }
    return matrix;
  }

  /** Four sums, since the compiler may not reorder a single one. */
  static double dot(double[] a, double[] b, int length) {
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

  /** sum += factor × term */
  static void addScaled(double[] sum, double factor, double[] term, int length) {
    for (int i = 0; i < length; i++) {
      sum[i] += factor * term[i];
    }
  }

  /** √(a² + b²), by the slow safe way only where the squares leave the range of a double. */
  static double hypot(double a, double b) {
    double squares = a * a + b * b;
    return squares > 1e-290 && squares < 1e290 ? Math.sqrt(squares) : Math.hypot(a, b);
  }
}
