package org.bayesnodes.math.algebra;

import org.jspecify.annotations.Nullable;

/** The inner loops, in the forms that the JIT compiler makes fast. */
public final class Vectors {
  /**
   * The length at which {@link #dot(double[], double[], int, double[])} uses vector instructions.
   */
  public static final int BLOCK = 512;

  /** The length of its scratch space. */
  public static final int LANES = BLOCK / 4;

  private Vectors() {}

  /**
   * Zeros. With {@code new double[rows][columns]}, a KNIME node takes 7% longer on 10,000 small
   * polynomials.
   */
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
   * each other, if their offsets are constants. That leaves a quarter of the additions. With the
   * plain sum, a KNIME node takes 29% longer on a polynomial of three predictors and 1M rows.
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

  /** sum = Σ factors[j] × terms[j], where terms[0] is all ones. */
  public static void combine(double[] factors, double[][] terms, double[] sum, int length) {
    combine(factors, terms, sum, null, length);
  }

  /** squares += (Σ factors[j] × terms[j])², where terms[0] is all ones. */
  public static void addSquare(
      double[] factors, double[][] terms, double[] scratch, double[] squares, int length) {
    combine(factors, terms, scratch, squares, length);
  }

  /**
   * Takes three terms in a pass, and none for the zeros at the end. With one term in a pass,
   * KNIME's Inverse Prediction takes 11% longer.
   */
  private static void combine(
      double[] factors, double[][] terms, double[] sum, double @Nullable [] squares, int length) {
    int end = factors.length;
    while (end > 1 && factors[end - 1] == 0) {
      end--;
    }
    for (int j = 1; j == 1 || j < end; j += 3) {
      double e = j == 1 ? factors[0] : 1;
      double f = j < end ? factors[j] : 0;
      double g = j + 1 < end ? factors[j + 1] : 0;
      double h = j + 2 < end ? factors[j + 2] : 0;
      double[] sofar = j == 1 ? terms[0] : sum;
      // A term may be infinite, so a factor of 0 gets the ones.
      double[] a = terms[f == 0 ? 0 : j];
      double[] b = terms[g == 0 ? 0 : j + 1];
      double[] c = terms[h == 0 ? 0 : j + 2];
      if (squares == null || j + 3 < end) {
        for (int i = 0; i < length; i++) {
          sum[i] = e * sofar[i] + f * a[i] + g * b[i] + h * c[i];
        }
      } else {
        for (int i = 0; i < length; i++) {
          double total = e * sofar[i] + f * a[i] + g * b[i] + h * c[i];
          squares[i] += total * total;
        }
      }
    }
  }

  /** vector ×= factor */
  public static void scale(double[] vector, double factor, int length) {
    for (int i = 0; i < length; i++) {
      vector[i] *= factor;
    }
  }

  /** sum += factor × term */
  public static void addScaled(double[] sum, double factor, double[] term, int length) {
    for (int i = 0; i < length; i++) {
      sum[i] += factor * term[i];
    }
  }
}
