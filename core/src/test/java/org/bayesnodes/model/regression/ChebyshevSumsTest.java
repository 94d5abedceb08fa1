package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.math.algebra.QrFactor;
import org.junit.jupiter.api.Test;

/** A large batch, which may go through the sums, has the factor of small ones, which never do. */
class ChebyshevSumsTest {
  private static final int SMALL = ChebyshevSums.LEAST_ROWS / 2;

  @Test
  void sumsAndFoldingAgreeOnEvenAndAwkwardRows() {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 60; trial++) {
      int rows = ChebyshevSums.LEAST_ROWS + random.nextInt(5000);
      int degree = random.nextInt(13);
      double skew = trial % 3 == 0 ? 8 : 1;
      double noise = trial % 4 == 0 ? 1e-4 : 0.3;
      double[] x = random.doubles(rows).map(u -> 2000 + Math.pow(u, skew)).toArray();
      double[] y =
          Arrays.stream(x).map(at -> 5 * (at - 2000) + noise * random.nextGaussian()).toArray();
      double[] w = trial % 2 == 0 ? null : random.doubles(rows, 0.1, 10).toArray();
      Summary whole = Summary.of(new Rows(new double[][] {x}, w), y, rows, degree);
      Summary parts = null;
      for (int from = 0; from < rows; from += SMALL) {
        Rows part =
            new Rows(
                new double[][] {Arrays.copyOfRange(x, from, rows)},
                w == null ? null : Arrays.copyOfRange(w, from, rows));
        parts =
            Summary.merge(
                parts,
                Summary.of(
                    part, Arrays.copyOfRange(y, from, rows), Math.min(SMALL, rows - from), degree));
      }
      double residual = parts.factor().residual(degree + 1);
      assertThat(whole.factor().residual(degree + 1)).isCloseTo(residual, within(1e-10 * residual));
      assertThat(whole.factor().solve(degree + 1))
          .containsExactly(parts.factor().solve(degree + 1), within(1e-11));
    }
  }

  private static QrFactor factor(DoubleUnaryOperator position, double noise) {
    SplittableRandom random = new SplittableRandom(2);
    ChebyshevSums sums = new ChebyshevSums(9);
    Arrays.fill(sums.roots, 1);
    for (int block = 0; block < 8; block++) {
      Arrays.setAll(sums.u, i -> position.applyAsDouble(random.nextDouble(-1, 1)));
      Arrays.setAll(sums.y, i -> sums.u[i] + noise * random.nextGaussian());
      sums.add();
    }
    return sums.factor();
  }

  @Test
  void onlyWellConditionedRowsGetAFactor() {
    assertThat(factor(u -> u, 0.1)).isNotNull();
    assertThat(factor(u -> u, 1e-6)).isNull();
    assertThat(factor(u -> u / 2, 0.1)).isNull();
    assertThat(factor(Math::signum, 0.1)).isNull();
  }
}
