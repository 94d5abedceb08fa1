package org.bayesnodes.engine.additive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvelopeTest {
  @ParameterizedTest
  @CsvSource({"0, 4", "12, 1", "25, 6"})
  void agreesWithDenseAlgebraOnTheActiveRows(int local, int border) {
    var random = new Random(local);
    int size = local + border;
    int[] first =
        IntStream.range(0, local)
            .map(j -> Math.max(0, j - random.nextInt(j % 7 == 0 ? 15 : 4)))
            .toArray();
    var shape = new Envelope(size, first);
    boolean[] active = new boolean[size + 1];
    IntStream.range(0, size).forEach(i -> active[i] = i % 5 != 2);
    double[] packed = new double[shape.entries()];
    var dense = CommonOps_DDRM.identity(size);
    for (int i = 0; i < size; i++) {
      for (int j = i; j < size; j++) {
        double value = i == j ? 9 : j >= local || i >= first[j] ? random.nextDouble() - 0.5 : 0;
        if (value != 0) {
          packed[shape.at(i, j)] = value;
        }
        if (active[i] && active[j]) {
          dense.set(i, j, value);
          dense.set(j, i, value);
        }
      }
    }
    var inverse = new DMatrixRMaj(size, size);
    assertThat(CommonOps_DDRM.invert(dense, inverse)).isTrue();
    assertThat(shape.factor(packed, active))
        .isCloseTo(Math.log(CommonOps_DDRM.det(dense)), within(1e-12));
    double[] partial = new double[packed.length];
    shape.invert(packed, partial);
    for (int i = 0; i < size; i++) {
      double[] column = new double[size];
      column[i] = 1;
      shape.solve(packed, column);
      for (int j = i; j < size; j++) {
        double expected = active[i] ? inverse.get(i, j) : 0;
        assertThat(column[j]).isCloseTo(expected, within(1e-14));
        if (j >= local || i >= first[j]) {
          assertThat(partial[shape.at(i, j)]).isCloseTo(expected, within(1e-14));
        }
      }
    }
  }
}
