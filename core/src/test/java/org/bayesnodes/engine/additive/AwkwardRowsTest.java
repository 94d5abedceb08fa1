package org.bayesnodes.engine.additive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.engine.additive.Simulated.at;
import static org.bayesnodes.engine.additive.Simulated.category;
import static org.bayesnodes.engine.additive.Simulated.coefficient;
import static org.bayesnodes.engine.additive.Simulated.column;
import static org.bayesnodes.engine.additive.Simulated.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.bayesnodes.base.run.InputException;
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
      List<Variable> variables = new ArrayList<>();
      for (int j = seeded.nextInt(3); j >= 0; j--) {
        variables.add(
            j == 0 && !variables.isEmpty() && seeded.nextBoolean()
                ? category("c", rows, 1 + seeded.nextInt(rows), seeded)
                : Variable.number("x" + j, awkward(rows, seeded)));
      }
      var data =
          Observations.of(variables, "y", awkward(rows, seeded))
              .weights(
                  seed % 5 == 0 ? column(rows, i -> Math.exp(5 * seeded.nextGaussian())) : null)
              .seasons(seed % 6 == 0 ? List.of(4.0) : List.of())
              .build();
      var curve = AutomaticCurve.fit(data);
      String name = "seed " + seed + ": " + curve.shape();
      assertThat(curve.noiseSd()).as(name).isFinite().isPositive();
      assertThat(rows <= 3 || Double.isFinite(curve.model().observation(data.x(0), 1).sd()))
          .as(name)
          .isTrue();
      double[] beyond = Arrays.stream(data.x(rows - 1)).map(x -> 3 * x + 1).toArray();
      for (double[] x : List.of(data.x(0), data.x(rows / 2), beyond)) {
        for (var found : List.of(curve.model().observation(x, 1), curve.model().curve(x))) {
          assertThat(found.mean()).as(name).isFinite();
          assertThat(found.quantile(0.025))
              .as(name)
              .isFinite()
              .isLessThanOrEqualTo(found.quantile(0.975));
        }
        assertThat(curve.model().observation(x, 1).logDensity(data.y(0))).as(name).isNotNaN();
      }
      for (Coefficient coefficient : curve.fit().coefficients()) {
        assertThat(coefficient.distribution().quantile(0.975)).as(name).isFinite();
      }
    }
  }

  @Test
  void exactFitsKeepTheirDigits() {
    for (int rows : new int[] {5, 8, 50, 500}) {
      for (double[] x : List.of(column(rows, i -> i + 1), random.doubles(rows, 1, 9).toArray())) {
        var line = fit(x, column(rows, i -> 3 + 2 * x[i]));
        assertThat(line.formula()).isEqualTo("y = 3 + 2 * x");
        assertThat(coefficient(line, "x").mean()).isCloseTo(2, within(1e-10));
        assertThat(at(line, 4.5).quantile(0.975)).as("%d rows", rows).isCloseTo(12, within(1e-8));
        var parabola = fit(x, column(rows, i -> 1 - x[i] + 0.5 * x[i] * x[i]));
        assertThat(parabola.formula()).isEqualTo("y = 1 - 1 * x + 0.5 * x^2");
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
    assertThat(curve.fit().forms()).containsExactly(Form.CONSTANT);
  }

  @Test
  void collinearPredictorsPredictAndOwnUpToNotKnowingTheirSlopes() {
    double[] x = random.doubles(100).toArray();
    double[] y = column(100, i -> 4 * x[i] - 2 + 0.1 * random.nextGaussian());
    var curve = fit(y, Variable.number("a", x), Variable.number("b", column(100, i -> 2 * x[i])));
    assertThat(at(curve, 0.5, 1).mean()).isCloseTo(0, within(0.04));
    assertThat(at(curve, 0.9, 1.8).sd()).isBetween(0.08, 0.125);
    assertThat(at(curve, 0.9, 0).sd()).isGreaterThan(0.5);
    assertThat(coefficient(curve, "a").sd()).isGreaterThan(1);
  }

  /** Passes all on to the real family, and then spoils the working rows. */
  private abstract static class Spoilt implements Family<StudentNoise> {
    final StudentFamily family;
    int attempt;

    Spoilt(Observations data) {
      family = new StudentFamily(data, Scale.PLAIN);
    }

    abstract void spoil(WorkingRows rows);

    @Override
    public boolean learnsDispersion() {
      return true;
    }

    @Override
    public boolean isExponentiated() {
      return false;
    }

    @Override
    public int rounds() {
      return family.rounds();
    }

    @Override
    public boolean simplify() {
      return family.simplify();
    }

    @Override
    public void start(WorkingRows rows) {
      attempt++;
      family.start(rows);
    }

    @Override
    public void update(WorkingRows rows) {
      family.update(rows);
      spoil(rows);
    }

    @Override
    public StudentNoise noise(double dispersion) {
      return family.noise(dispersion);
    }
  }

  private static Spoilt failing(Observations data, int attempts) {
    return new Spoilt(data) {
      @Override
      void spoil(WorkingRows rows) {
        if (attempt <= attempts) {
          rows.set(0, 0, Double.NaN);
        }
      }
    };
  }

  private static Spoilt swinging(Observations data) {
    return new Spoilt(data) {
      private int sign = 1;

      @Override
      void spoil(WorkingRows rows) {
        sign = -sign;
        for (int i = 0; attempt == 1 && i < rows.size(); i++) {
          rows.set(i, rows.response(i) + sign, 1);
        }
      }
    };
  }

  @Test
  void aFitThatFailsGivesLinesAndSaysSo() {
    double[] x = random.doubles(100).toArray();
    double[] y = column(100, i -> 4 * x[i] - 2 + 0.1 * random.nextGaussian());
    var data = Observations.of(List.of(Variable.number("x", x)), "y", y).build();
    assertThat(FittingLoop.fit(data, failing(data, 0)).notes()).isEmpty();
    var simpler = FittingLoop.fit(data, failing(data, 2));
    assertThat(simpler.notes())
        .singleElement()
        .asString()
        .contains("only lines, levels and seasons");
    assertThat(simpler.forms()).containsExactly(Form.LINE);
    assertThat(simpler.model().curve(new double[] {0.75}).mean()).isCloseTo(1, within(0.05));
    assertThatThrownBy(() -> FittingLoop.fit(data, failing(data, 3)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("No curve could be fitted to \"y\"");
  }

  @Test
  void aFitThatGoesOnSwingingKeepsItsCurveUnderPlainNoiseAndSaysSo() {
    double[] x = random.doubles(100).toArray();
    double[] y = column(100, i -> Math.sin(6 * x[i]) + 0.1 * random.nextGaussian());
    var data = Observations.of(List.of(Variable.number("x", x)), "y", y).build();
    var family = swinging(data);
    var simpler = FittingLoop.fit(data, family);
    assertThat(simpler.notes()).singleElement().asString().contains("normal and constant");
    var peak = simpler.model().observation(new double[] {0.26}, 1);
    assertThat(peak.mean()).isCloseTo(1, within(0.1));
    assertThat(peak.sd()).isBetween(0.08, 0.13);
  }
}
