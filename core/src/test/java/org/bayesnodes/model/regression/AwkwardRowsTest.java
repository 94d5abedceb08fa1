package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.model.regression.Simulated.at;
import static org.bayesnodes.model.regression.Simulated.category;
import static org.bayesnodes.model.regression.Simulated.coefficient;
import static org.bayesnodes.model.regression.Simulated.column;
import static org.bayesnodes.model.regression.Simulated.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.bayesnodes.engine.fit.Coefficient;
import org.junit.jupiter.api.Test;

class AwkwardRowsTest {
  private final Random random = new Random(2);

  private static double[] awkward(int rows, Random random) {
    int kind = random.nextInt(11);
    double size = Math.pow(10, random.nextInt(3) == 0 ? random.nextInt(121) - 60 : 0);
    return column(
        rows,
        i ->
            size
                * switch (kind) {
                  case 0 -> 3;
                  case 1 -> i;
                  case 2 -> i % 2;
                  case 3 -> i == 1 ? 1e9 : random.nextDouble();
                  case 4 -> i == 0 ? 1 : 0;
                  case 5 -> Math.exp(8 * random.nextGaussian());
                  case 6 -> i % 2 + 1e-13 * random.nextDouble();
                  case 7 -> Math.max(0, random.nextGaussian() - 1);
                  case 8 -> 1e12 + random.nextInt(5);
                  case 9 -> (double) i * i;
                  default -> random.nextGaussian();
                });
  }

  @Test
  void nothingGivesNaN() {
    for (int seed = 0; seed < Integer.getInteger("seeds", 16) * 20; seed++) {
      var seeded = new Random(seed * 7919L);
      int rows = new int[] {2, 3, 4, 5, 6, 9, 20, 70}[seeded.nextInt(8)];
      List<Input> variables = new ArrayList<>();
      for (int j = seeded.nextInt(3); j >= 0; j--) {
        variables.add(
            j == 0 && !variables.isEmpty() && seeded.nextBoolean()
                ? category("c", rows, 1 + seeded.nextInt(rows), seeded)
                : Input.number("x" + j, awkward(rows, seeded)));
      }
      double[] y = awkward(rows, seeded);
      double[] weights =
          seed % 5 == 0 ? column(rows, i -> Math.exp(5 * seeded.nextGaussian())) : null;
      var curve = fit(y, weights, seed % 6 == 0 ? List.of("4") : List.of(), variables);
      IntFunction<double[]> row =
          i ->
              column(
                  variables.size(),
                  j -> variables.get(j).valueFor(curve.curve().variables().get(j), i));
      String name = "seed " + seed + ": " + curve.words("");
      assertThat(curve.noiseSd()).as(name).isFinite().isPositive();
      assertThat(rows <= 3 || Double.isFinite(at(curve, row.apply(0)).sd())).as(name).isTrue();
      double[] beyond =
          column(
              variables.size(),
              j -> variables.get(j).levels().isEmpty() ? 3 * row.apply(rows - 1)[j] + 1 : -1);
      for (double[] x : List.of(row.apply(0), row.apply(rows / 2), beyond)) {
        for (var found : List.of(at(curve, x), Simulated.mean(curve, x))) {
          assertThat(found.mean()).as(name).isFinite();
          assertThat(found.quantile(0.025))
              .as(name)
              .isFinite()
              .isLessThanOrEqualTo(found.quantile(0.975));
        }
        assertThat(at(curve, x).logDensity(y[0])).as(name).isNotNaN();
      }
      for (Coefficient coefficient : curve.coefficients()) {
        assertThat(
                coefficient.onMean() == null
                    ? coefficient.importance()
                    : coefficient.onMean().quantile(0.975))
            .as(name)
            .isFinite();
      }
    }
  }

  @Test
  void exactFitsKeepTheirDigits() {
    for (int rows : new int[] {5, 8, 50, 500}) {
      for (double[] x : List.of(column(rows, i -> i + 1), random.doubles(rows, 1, 9).toArray())) {
        var line = fit(x, column(rows, i -> 3 + 2 * x[i]));
        assertThat(line.formula()).isEqualTo("3 + 2 * x");
        assertThat(coefficient(line, "x").mean()).isCloseTo(2, within(1e-10));
        assertThat(at(line, 4.5).quantile(0.975)).as("%d rows", rows).isCloseTo(12, within(1e-8));
        var parabola = fit(x, column(rows, i -> 1 - x[i] + 0.5 * x[i] * x[i]));
        assertThat(parabola.formula()).isEqualTo("1 - 1 * x + 0.5 * x^2");
        var constant = fit(x, column(rows, i -> 7));
        assertThat(at(constant, 4.5).quantile(0.975)).isCloseTo(7, within(1e-9));
      }
    }
  }

  @Test
  void aConstantXGivesTheTextbookInterval() {
    var curve = fit(new double[] {4, 4, 4, 4}, new double[] {1, 2, 3, 6});
    // The mean, and t(3) × s × √(1 + 1/4).
    assertThat(at(curve, 4).quantile(0.975))
        .isCloseTo(3 + 3.182446305 * Math.sqrt(14 / 3.0 * 1.25), within(1e-6));
    assertThat(curve.shape()).isEqualTo("one value of x");
  }

  @Test
  void collinearPredictorsPredictAndOwnUpToNotKnowingTheirSlopes() {
    double[] x = random.doubles(100).toArray();
    double[] y = column(100, i -> 4 * x[i] - 2 + 0.1 * random.nextGaussian());
    var curve = fit(y, Input.number("a", x), Input.number("b", column(100, i -> 2 * x[i])));
    assertThat(at(curve, 0.5, 1).mean()).isCloseTo(0, within(0.04));
    assertThat(at(curve, 0.9, 1.8).sd()).isBetween(0.08, 0.125);
    assertThat(at(curve, 0.9, 0).sd()).isGreaterThan(0.5);
    assertThat(coefficient(curve, "a").sd()).isGreaterThan(1);
  }
}
