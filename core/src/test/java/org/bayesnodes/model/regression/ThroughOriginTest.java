package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.Random;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThroughOriginTest {
  private final Runs runs = new Runs();

  private Runs.Pair fit(Degree degree, CoefficientPrior prior, MemoryTable data) {
    return runs.regression(
        new PolynomialSettings(List.of("x"), "y", "w", degree, prior, true), data);
  }

  /** The reference solves the 2 by 2 normal equations in x and x² by Cramer's rule. */
  @Test
  void flatAndManualPriorsGiveTheTextbookAnswer() {
    MemoryTable data = Points.of(4, 30, 1, 1, 3).table();
    for (double ridge : new double[] {0, 0.5}) {
      double[] s = new double[6];
      for (int i = 0; i < 30; i++) {
        double x = data.number(i, "x");
        double y = data.number(i, "y");
        double[] products = {x * x, x * x * x, x * x * x * x, x * y, x * x * y, y * y};
        for (int k = 0; k < 6; k++) {
          s[k] += data.number(i, "w") * products[k];
        }
      }
      double determinant = (s[0] + ridge) * (s[2] + ridge) - s[1] * s[1];
      double a = (s[3] * (s[2] + ridge) - s[1] * s[4]) / determinant;
      double b = (s[4] * (s[0] + ridge) - s[1] * s[3]) / determinant;
      double variance = ridge > 0 ? 0.25 : (s[5] - a * s[3] - b * s[4]) / 28;
      var fit =
          fit(
              Degree.exactly(2),
              ridge > 0 ? new CoefficientPrior.Manual(0.25, 0.5) : new CoefficientPrior.Flat(),
              data);
      assertThat(fit.second().size()).isEqualTo(2);
      assertClose(fit.second().number(0, "Mean"), a, 1e-11);
      assertClose(fit.second().number(1, "Mean"), b, 1e-11);
      assertClose(fit.first().number(0, "Noise SD"), Math.sqrt(variance), 1e-11);
      assertClose(
          fit.second().number(0, "Cov x"),
          variance * (s[2] + ridge) / determinant * (ridge > 0 ? 1 : 28.0 / 26),
          1e-10);
      var predicted =
          runs.predict(fit.first(), MemoryTable.of("x", "w").row(2.0, 1.0).row(0.0, 1.0));
      assertClose(predicted.number(0, "Prediction"), 2 * a + 4 * b, 1e-11);
      assertThat(predicted.number(1, "Curve Upper")).isCloseTo(0, within(1e-13));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTOMATIC", "MANUAL"})
  void theDataFindTheLine(PriorKind kind) {
    var random = new Random(2);
    var data = MemoryTable.of("x", "y", "w");
    for (int i = 1; i <= 40; i++) {
      data.row(i / 4.0, 0.75 * i + 0.1 * random.nextGaussian(), 1.0);
    }
    var fit = fit(Degree.DEFAULT, kind.prior(null, null), data);
    assertThat(fit.first().cell(0, "Shape"))
        .isEqualTo("Polynomial of degree 1 through the origin; constant noise");
    assertThat(3.0).isBetween(fit.second().number(0, "Lower"), fit.second().number(0, "Upper"));
    assertThat(fit.second().number(0, "SD")).isBetween(0.002, 0.004);
  }

  @Test
  void oneStandardCalibratesALine() {
    var data = MemoryTable.of("x", "y", "w").row(4.0, 7.9, 1.0).row(4.0, 8.3, 1.0);
    assertClose(
        fit(Degree.exactly(1), new CoefficientPrior.Flat(), data).second().number(0, "Mean"),
        2.025,
        1e-13);
    assertRefused(
        () -> fit(Degree.exactly(1), new CoefficientPrior.Flat(), data.with("x", x -> 0)),
        "constant");
    assertRefused(() -> fit(Degree.exactly(0), new CoefficientPrior.Flat(), data), "at least 1");
  }
}
