package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.model.regression.Simulated.at;
import static org.bayesnodes.model.regression.Simulated.column;
import static org.bayesnodes.model.regression.Simulated.levels;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bayesnodes.engine.fit.Findings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvarianceTest {
  private record Units(double origin, double width, double scale) {}

  private static final List<Units> UNITS =
      List.of(
          new Units(2000, 25, 1e-200), new Units(1.7e9, 8.64e7, 1e99), new Units(-4e-7, 3e-7, 7));

  /** The seed decides the spread of x, the curve, the noise, and which other terms there are. */
  private static Findings fit(int rows, int seed, Units units, long order) {
    var random = new Random(31L * seed + rows);
    double[] x =
        column(
            rows,
            i ->
                switch (seed % 4) {
                  case 0 -> random.nextDouble();
                  case 1 -> (double) i / rows;
                  case 2 -> Math.exp(1.5 * random.nextGaussian()) / 9;
                  default -> (i % 7) / 7.0;
                });
    double[] other = column(rows, i -> random.nextGaussian());
    double[] y =
        column(
            rows,
            i -> {
              double noise =
                  random.nextGaussian() * (seed % 3 == 0 ? 0.02 + Math.min(1, x[i]) : 0.1);
              double value = Math.sin(5 * x[i]) + (seed % 5 == 0 ? other[i] + i % 3 : 0) + noise;
              return seed % 7 < 2 ? Math.exp(value) : i == 4 && seed % 7 == 2 ? 50 : value;
            });
    List<Integer> at = new ArrayList<>(IntStream.range(0, rows).boxed().toList());
    Collections.shuffle(at, new Random(order));
    List<Input> variables = new ArrayList<>();
    variables.add(Input.number("x", column(rows, i -> units.origin + units.width * x[at.get(i)])));
    if (seed % 5 == 0) {
      variables.add(Input.number("other", column(rows, i -> other[at.get(i)])));
      variables.add(Input.category("kind", column(rows, i -> at.get(i) % 3), levels(3)));
    }
    return Simulated.fit(
        column(rows, i -> units.scale * y[at.get(i)]),
        null,
        seed % 8 == 1 ? List.of(Double.toString(units.width * 12 / rows)) : List.of(),
        variables);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 6, 10, 30, 100, 400})
  void orderUnitsAndOriginChangeNothing(int rows) {
    for (int seed = 0; seed < Integer.getInteger("seeds", 16); seed++) {
      var plain = fit(rows, seed, new Units(0, 1, 1), 0);
      assertThat(Simulated.bytes(fit(rows, seed, new Units(0, 1, 1), 1)))
          .isEqualTo(Simulated.bytes(plain));
      Units units = UNITS.get(seed % UNITS.size());
      var moved = fit(rows, seed, units, 2);
      assertThat(moved.degree()).isEqualTo(plain.degree());
      for (double x : new double[] {0.013, 0.41, 0.77, 1.09}) {
        var expected = at(plain, x, 0.3, 1);
        var actual = at(moved, units.origin + units.width * x, 0.3, 1);
        for (double p : new double[] {0.025, 0.5, 0.975}) {
          assertThat(actual.quantile(p) / units.scale)
              .as("seed %d at %s: %s", seed, x, plain.shape())
              .isCloseTo(
                  expected.quantile(p), within(1e-6 * Math.max(1, Math.abs(expected.quantile(p)))));
        }
      }
    }
  }
}
