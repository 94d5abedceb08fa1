package org.bayesnodes.engine.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.engine.term.Dynamics;
import org.bayesnodes.math.algebra.Cholesky;
import org.bayesnodes.math.algebra.Combinations;
import org.bayesnodes.math.algebra.Vectors;
import org.junit.jupiter.api.Test;

class ChainTest {
  private static final int CELLS = 400;

  /** The gains settle between a gap, a noisy cell and a lasting step, and must not at those. */
  @Test
  void theFilterAgreesWithTheWholeCovariance() {
    int[] times = IntStream.range(0, CELLS).map(t -> t < 100 ? t : t + 4).toArray();
    double[] gaps = new double[CELLS];
    Arrays.setAll(gaps, t -> t == 0 ? 0 : times[t] - times[t - 1]);
    Chain chain = new Chain(gaps);
    Arrays.setAll(chain.noise, t -> t == 191 ? 9 : 1);
    chain.shocks[Chain.LEVEL][300] = 25;
    double logDeterminant = chain.prepare(new Dynamics(0.4, 0, 1, 0.7, 2));

    double[][] covariance = Combinations.triangle(CELLS);
    for (int a = 0; a < CELLS; a++) {
      for (int b = 0; b <= a; b++) {
        double level = 0.4 * times[b] + (b >= 300 ? 25 : 0);
        double swing = 0.7 * Math.exp((times[b] - times[a]) / 2.0);
        covariance[a][b] = level + swing + (a == b ? chain.noise[a] : 0);
      }
    }
    Cholesky whole = new Cholesky(covariance);
    assertThat(logDeterminant).isCloseTo(whole.logDeterminant(), within(1e-6));

    Random random = new Random(1);
    double[][] columns = {
      new double[CELLS], random.doubles(CELLS).toArray(), random.doubles(CELLS).toArray()
    };
    Arrays.fill(columns[0], 1);
    double[][] products = chain.products(columns[1], columns[2]);
    for (int a = 0; a < columns.length; a++) {
      for (int b = 0; b <= a; b++) {
        assertThat(products[a][b])
            .isCloseTo(Vectors.dot(columns[a], whole.solve(columns[b]), CELLS), within(1e-6));
      }
    }
  }
}
