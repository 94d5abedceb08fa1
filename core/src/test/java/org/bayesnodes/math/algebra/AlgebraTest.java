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
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 9, 40})
  void choleskyAgreesWithElimination(int size) {
    Random random = new Random(size);
    DMatrixRMaj matrix = RandomMatrices_DDRM.symmetricPosDef(size, random);
    DMatrixRMaj right = RandomMatrices_DDRM.rectangle(size, 1, random);
    double[][] lower = Combinations.triangle(size);
    for (int i = 0; i < size; i++) {
      System.arraycopy(matrix.data, i * size, lower[i], 0, i + 1);
    }
    Cholesky cholesky = new Cholesky(lower);
    DMatrixRMaj expected = new DMatrixRMaj(size, 1);
    CommonOps_DDRM.solve(matrix, right, expected);
    assertThat(cholesky.solve(right.data)).containsExactly(expected.data, within(1e-12));
    assertThat(cholesky.logDeterminant())
        .isCloseTo(Math.log(CommonOps_DDRM.det(matrix)), within(1e-12));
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
