package org.bayesnodes.math.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlgebraTest {
  private static Cholesky factorised(DMatrixRMaj matrix) {
    double[][] lower = Combinations.triangle(matrix.numRows);
    for (int i = 0; i < lower.length; i++) {
      System.arraycopy(matrix.data, i * lower.length, lower[i], 0, i + 1);
    }
    return new Cholesky(lower);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 9, 40})
  void choleskyAgreesWithElimination(int size) {
    Random random = new Random(size);
    DMatrixRMaj matrix = RandomMatrices_DDRM.symmetricPosDef(size, random);
    DMatrixRMaj right = RandomMatrices_DDRM.rectangle(size, 1, random);
    Cholesky cholesky = factorised(matrix);
    DMatrixRMaj expected = new DMatrixRMaj(size, 1);
    CommonOps_DDRM.solve(matrix, right, expected);
    assertThat(cholesky.solve(right.data)).containsExactly(expected.data, within(1e-12));
    assertThat(cholesky.logDeterminant())
        .isCloseTo(Math.log(CommonOps_DDRM.det(matrix)), within(1e-12));
  }

  /** The sizes are odd and even, about a panel's edge, and large enough for the cores to share. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 63, 64, 65, 130, 451})
  void theInverseFactorGivesTheInverse(int size) {
    DMatrixRMaj matrix = RandomMatrices_DDRM.symmetricPosDef(size, new Random(size));
    DMatrixRMaj factor = new DMatrixRMaj(factorised(matrix).inverseFactor());
    CommonOps_DDRM.invert(matrix);
    assertThat(CommonOps_DDRM.multTransB(factor, factor, null).data)
        .containsExactly(matrix.data, within(1e-12));
  }

  @Test
  void anAscentFindsTheTopOfASlantedHill() {
    Ascent ascent =
        new Ascent(
            at -> -1000 * (Math.cosh(at[0] - 1) + Math.pow(at[0] + at[1] - 3, 2)),
            new double[2],
            1e-9,
            50);
    assertThat(ascent.point()).containsExactly(new double[] {1, 2}, within(0.03));
    assertThat(ascent.value()).isCloseTo(-1000, within(0.5));
  }
}
