package org.bayesnodes.model.regression;

import org.apache.commons.numbers.core.Sum;
import org.bayesnodes.math.algebra.QrFactor;
import org.bayesnodes.math.algebra.Vectors;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;
import org.jspecify.annotations.Nullable;

/**
 * The factor of many rows with one predictor, at a cost per row that grows with the degree M and
 * not with its square. Since 2 T_i T_j = T_{i+j} + T_{|i−j|}, the whole Gram matrix of the
 * Chebyshev polynomials follows from the 2M + 1 sums Σ w T_k. With QR alone, a KNIME node on 2M
 * rows is as fast at degree 9, but takes 1.5 times as long at degree 15, and 2.8 times at 30.
 *
 * <p>A Gram matrix has the square of the rows' condition number. So this gives a factor only where
 * that is small, which also takes a residual well above rounding.
 */
final class ChebyshevSums {
  /** Fewer rows gain too little. */
  static final int LEAST_ROWS = 4 * Vectors.BLOCK;

  /** The most by which rounding in the sums may grow. That leaves at least 12 digits. */
  private static final double CONDITION_LIMIT = 2000;

  private final int degree;

  /** Partial sums of √w T_k times: itself, √w T_{k−1} and √w y; and of w y². */
  private final double[][] squares;

  private final double[][] neighbours;
  private final double[][] targets;
  private final double[] targetSquares = new double[Vectors.LANES];
  private final double[][] terms = Vectors.matrix(2, Vectors.BLOCK);

  /** The next rows: each one's position in the range from −1 to 1, its √w, and √w y. */
  final double[] u = new double[Vectors.BLOCK];

  final double[] roots = new double[Vectors.BLOCK];
  final double[] y = new double[Vectors.BLOCK];

  ChebyshevSums(int degree) {
    this.degree = degree;
    squares = Vectors.matrix(degree + 1, Vectors.LANES);
    neighbours = Vectors.matrix(degree + 1, Vectors.LANES);
    targets = Vectors.matrix(degree + 1, Vectors.LANES);
  }

  /** Adds the next rows, a whole {@link Vectors#BLOCK}. One that is not there has a root of 0. */
  void add() {
    Vectors.addProducts(y, y, targetSquares);
    Vectors.addProducts(roots, roots, squares[0]);
    Vectors.addProducts(roots, y, targets[0]);
    double[] before = roots;
    double[] current = roots;
    for (int k = 1; k <= degree; k++) {
      double[] next = terms[k % 2];
      recur(k == 1 ? 1 : 2, u, current, k == 1 ? 0 : 1, before, next);
      Vectors.addProducts(next, next, squares[k]);
      Vectors.addProducts(next, current, neighbours[k]);
      Vectors.addProducts(next, y, targets[k]);
      before = current;
      current = next;
    }
  }

  /** T_1 = u T_0, and then T_{k+1} = 2u T_k − T_{k−1}. */
  private static void recur(
      double a, double[] u, double[] current, double b, double[] before, double[] next) {
    for (int i = 0; i < Vectors.BLOCK; i++) {
      next[i] = a * u[i] * current[i] - b * before[i];
    }
  }

  /** The factor of the Legendre terms and the target; null where it would lose digits. */
  @Nullable QrFactor factor() {
    int size = degree + 2;
    DMatrixRMaj change = CommonOps_DDRM.identity(size);
    CommonOps_DDRM.insert(new DMatrixRMaj(Legendre.inChebyshev(degree)), change, 0, 0);
    DMatrixRMaj gram =
        CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(change, gram(), null), change, null);
    // Rounding in a sum is in proportion to Σw, or for the target to Σw y².
    double weight = gram.get(0, 0);
    double target = gram.get(size - 1, size - 1);
    CholeskyDecomposition_F64<DMatrixRMaj> cholesky = DecompositionFactory_DDRM.chol(size, false);
    if (!cholesky.decompose(gram)) {
      return null;
    }
    DMatrixRMaj upper = cholesky.getT(null);
    QrFactor factor = new QrFactor(size);
    for (int i = 0; i < size; i++) {
      for (int j = i; j < size; j++) {
        factor.set(i, j, upper.get(i, j));
      }
    }
    double growth = 0;
    for (double[] row : factor.inverseRoot(size, 1)) {
      growth += weight * Vectors.dot(row, row, size - 1) + target * row[size - 1] * row[size - 1];
    }
    return growth < CONDITION_LIMIT ? factor : null;
  }

  /** The Gram matrix of the Chebyshev polynomials and the target. */
  private DMatrixRMaj gram() {
    double[] moments = new double[2 * degree + 1];
    moments[0] = total(squares[0]);
    for (int k = 1; k <= degree; k++) {
      moments[2 * k - 1] = k == 1 ? total(neighbours[1]) : 2 * total(neighbours[k]) - moments[1];
      moments[2 * k] = 2 * total(squares[k]) - moments[0];
    }
    int last = degree + 1;
    DMatrixRMaj gram = new DMatrixRMaj(last + 1, last + 1);
    for (int i = 0; i < last; i++) {
      for (int j = 0; j < last; j++) {
        gram.set(i, j, (moments[i + j] + moments[Math.abs(i - j)]) / 2);
      }
      gram.set(i, last, total(targets[i]));
      gram.set(last, i, gram.get(i, last));
    }
    gram.set(last, last, total(targetSquares));
    return gram;
  }

  private static double total(double[] lanes) {
    return Sum.of(lanes).getAsDouble();
  }
}
