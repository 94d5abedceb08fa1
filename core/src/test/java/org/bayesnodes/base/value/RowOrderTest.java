package org.bayesnodes.base.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowOrderTest {
  private static double value(int kind, Random random) {
    return switch (kind) {
      case 0 -> random.nextGaussian();
      case 1 -> random.nextInt(3);
      case 2 -> Math.pow(10, 300 * random.nextDouble() - 150) * (random.nextBoolean() ? 1 : -1);
      case 3 -> random.nextInt(50) * Double.MIN_VALUE;
      case 4 -> random.nextBoolean() ? 0.0 : -0.0;
      default -> 1e9 + Math.ulp(1e9) * random.nextInt(1000);
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 16, 17, 300, 5000})
  void itAgreesWithAStableSortByComparison(int rows) {
    var random = new Random(rows);
    for (int kinds = 0; kinds < 36; kinds++) {
      double[][] columns = new double[2][rows + 3];
      for (int i = 0; i < rows + 3; i++) {
        columns[0][i] = value(kinds / 6, random);
        columns[1][i] = value(kinds % 6, random);
      }
      int[] expected =
          IntStream.range(0, rows)
              .boxed()
              .sorted(
                  Comparator.<Integer>comparingDouble(i -> columns[0][i] + 0.0)
                      .thenComparingDouble(i -> columns[1][i] + 0.0))
              .mapToInt(i -> i)
              .toArray();
      assertThat(RowOrder.of(columns, rows)).as("kinds %d", kinds).isEqualTo(expected);
    }
  }
}
