package org.bayesnodes.math.algebra;

import java.util.Arrays;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;

/**
 * The upper-triangular factor R of a matrix A whose rows arrive bit by bit: RᵀR = AᵀA. Where A is
 * [Φ y], the last column holds z = Qᵀy, and every leading set of terms is solved by the same R.
 *
 * <p>The updates are written here because EJML's need the whole of Q, which grows with the rows.
 */
public final class QrFactor {
  private static final double[] NONE = {};

  private final int size;

  /** Row by row, with the zeros below the diagonal. */
  private final double[] r;

  public QrFactor(int size) {
    this(size, new double[size * size]);
  }

  private QrFactor(int size, double[] r) {
    this.size = size;
    this.r = r;
  }

  public QrFactor copy() {
    return new QrFactor(size, r.clone());
  }

  public int size() {
    return size;
  }

  public double get(int row, int column) {
    return r[row * size + column];
  }

  public void set(int row, int column, double value) {
    r[row * size + column] = value;
  }

  /** Adds {@code rows} rows by Householder reflections. Overwrites {@code columns}. */
  public void fold(double[][] columns, int rows) {
    double[] lanes = rows == Vectors.BLOCK ? new double[Vectors.LANES] : NONE;
    for (int j = 0; j < size; j++) {
      reflect(j, columns, rows, lanes);
    }
  }

  /**
   * The same for rows that are upper-triangular themselves, at a third of the cost. With {@link
   * #fold} instead, a KNIME node takes 11% longer on 2,000 polynomials of degree 20.
   */
  public void foldTriangular(double[][] columns) {
    for (int j = 0; j < size; j++) {
      reflect(j, columns, j + 1, NONE);
    }
  }

  private void reflect(int j, double[][] columns, int rows, double[] lanes) {
    double[] v = columns[j];
    double squares = Vectors.dot(v, v, rows, lanes);
    if (squares < 1e-290) {
      return; // Nothing, or the rounding of nothing.
    }
    int at = j * size;
    double pivot = r[at + j];
    double norm = Math.copySign(Math.sqrt(pivot * pivot + squares), pivot);
    double head = pivot + norm;
    double factor = 1 / (norm * head);
    r[at + j] = -norm;
    int k = j + 1;
    // Short columns go three at a time, since starting a loop costs as much as running it.
    // One at a time, a KNIME node takes 12% longer on 2,000 polynomials of degree 20.
    for (; rows < Vectors.BLOCK && k + 2 < size; k += 3) {
      double[] a = columns[k];
      double[] b = columns[k + 1];
      double[] c = columns[k + 2];
      double dotA = 0;
      double dotB = 0;
      double dotC = 0;
      for (int i = 0; i < rows; i++) {
        dotA += v[i] * a[i];
        dotB += v[i] * b[i];
        dotC += v[i] * c[i];
      }
      double stepA = step(at + k, dotA, head, factor);
      double stepB = step(at + k + 1, dotB, head, factor);
      double stepC = step(at + k + 2, dotC, head, factor);
      for (int i = 0; i < rows; i++) {
        double entry = v[i];
        a[i] -= stepA * entry;
        b[i] -= stepB * entry;
        c[i] -= stepC * entry;
      }
    }
    for (; k < size; k++) {
      double step = step(at + k, Vectors.dot(v, columns[k], rows, lanes), head, factor);
      Vectors.addScaled(columns[k], -step, v, rows);
    }
  }

  /** Reflects an entry of R, and gives the multiple of v that its column loses. */
  private double step(int entry, double dot, double head, double factor) {
    double step = (head * r[entry] + dot) * factor;
    r[entry] -= step * head;
    return step;
  }

  /**
   * Adds one row by Givens rotations, and overwrites it. That is slower than {@link #fold}, and
   * keeps the digits of rows that differ in size by hundreds of powers of ten.
   */
  public void rotateIn(double[] row) {
    for (int j = 0; j < size; j++) {
      if (row[j] != 0) {
        int at = j * size;
        double norm = Math.hypot(r[at + j], row[j]);
        double cosine = r[at + j] / norm;
        double sine = row[j] / norm;
        r[at + j] = norm;
        for (int k = j + 1; k < size; k++) {
          double upper = r[at + k];
          r[at + k] = cosine * upper + sine * row[k];
          row[k] = cosine * row[k] - sine * upper;
        }
      }
    }
  }

  /** The columns of R, each an array of its own. */
  public double[][] columns() {
    double[][] columns = Vectors.matrix(size, size);
    for (int i = 0; i < size; i++) {
      for (int j = i; j < size; j++) {
        columns[j][i] = get(i, j);
      }
    }
    return columns;
  }

  /** The rows of R, each an array of its own. */
  public double[][] rows() {
    double[][] rows = new double[size][];
    Arrays.setAll(rows, i -> Arrays.copyOfRange(r, i * size, (i + 1) * size));
    return rows;
  }

  /** The factor whose columns these are. */
  public static QrFactor ofColumns(double[][] columns) {
    QrFactor triangle = new QrFactor(columns.length);
    for (int j = 0; j < columns.length; j++) {
      for (int i = 0; i <= j; i++) {
        triangle.set(i, j, columns[j][i]);
      }
    }
    return triangle;
  }

  /** The entry of z = Qᵀy in this row. */
  public double target(int row) {
    return get(row, size - 1);
  }

  /** All of z. */
  public double[] targets() {
    double[] targets = new double[size];
    for (int i = 0; i < size; i++) {
      targets[i] = target(i);
    }
    return targets;
  }

  /** The least-squares coefficients of the first terms. */
  public double[] solve(int terms) {
    double[] solution = Arrays.copyOf(targets(), terms);
    TriangularSolver_DDRM.solveU(r, 0, size, terms, solution, 0, 1, 1);
    return solution;
  }

  /** The residual sum of squares that the first terms leave. */
  public double residual(int terms) {
    return residuals()[terms];
  }

  /** {@link #residual(int)} for every number of terms. */
  public double[] residuals() {
    double[] sums = new double[size + 1];
    for (int i = size - 1; i >= 0; i--) {
      sums[i] = sums[i + 1] + target(i) * target(i);
    }
    return sums;
  }

  /** The residual sum of squares that these coefficients of the first terms leave. */
  public double residual(double[] coefficients) {
    double sum = residual(coefficients.length);
    for (int i = 0; i < coefficients.length; i++) {
      double miss = target(i);
      for (int j = i; j < coefficients.length; j++) {
        miss -= get(i, j) * coefficients[j];
      }
      sum += miss * miss;
    }
    return sum;
  }

  /** F = scale × R⁻ᵀ for the first terms, row by row, so that FᵀF = scale² (ΦᵀΦ)⁻¹. */
  public double[][] inverseRoot(int terms, double scale) {
    double[][] root = Vectors.matrix(terms, terms);
    for (int i = 0; i < terms; i++) {
      double reciprocal = 1 / get(i, i);
      root[i][i] = scale * reciprocal;
      for (int j = 0; j < i; j++) {
        double sum = 0;
        for (int k = j; k < i; k++) {
          sum += get(k, i) * root[k][j];
        }
        root[i][j] = -sum * reciprocal;
      }
    }
    return root;
  }
}
