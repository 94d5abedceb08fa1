package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both priors against {@link ExactRidge}. */
class ManualAndFlatPriorTest {
  private final Runs runs = new Runs();

  @ParameterizedTest
  @CsvSource({
    "10, 1, 0, 1, 9, 0.2, 1000",
    "10, 1, 0, 1, 9, 0.001, 1e10",
    "3, 1, 0, 1, 9, 0.04, 1000",
    "1, 1, 2, 1, 4, 0.04, 10",
    "30, 1, 2000, 25, 5, 0.01, 1000",
    "30, 1, 2000, 25, 9, 0.01, 1",
    "4, 1, 2000, 25, 9, 0.01, 1",
    "30, 1, 1.7e9, 3600, 3, 0.01, 1000",
    "30, 1, 1.7e9, 3600, 9, 0.01, 1000",
    "30, 1, 0, 1e6, 6, 0.01, 100",
    "30, 1, 4e-7, 3e-7, 9, 0.01, 1000",
    "40, 2, 2000, 25, 4, 0.01, 100",
    "40, 2, -1, 2, 6, 0.01, 1e-6"
  })
  void manualPrior(
      int rows,
      int predictors,
      double origin,
      double width,
      int degree,
      double noise,
      double prior) {
    var points = Points.of(1, rows, predictors, origin, width);
    var exact = points.exact(degree, noise, noise / prior);
    var fit =
        runs.regression(
            points.model(Degree.exactly(degree), new CoefficientPrior.Manual(noise, prior)),
            points.table());
    assertClose(fit.first().number(0, "Log Evidence"), exact.logEvidence, 1e-10);
    assertCoefficients(fit.second(), exact, 1, 1e-9);
    var fresh = Points.of(2, 9, predictors, origin - width / 8, 1.25 * width);
    var predicted = runs.predict(fit.first(), fresh.table().with("w", w -> 1));
    for (int i = 0; i < predicted.size(); i++) {
      double sd = Math.sqrt(noise + exact.curveVariance(fresh.x(i)));
      assertThat(predicted.number(i, "Prediction"))
          .isCloseTo(exact.prediction(fresh.x(i)), within(1e-9 * sd));
      assertClose(predicted.number(i, "Prediction SD"), sd, 1e-9);
    }
  }

  @Test
  void manualPriorOnAnyScale() {
    var random = new SplittableRandom(1);

    for (int trial = 0; trial < 150; trial++) {
      double width = Math.pow(10, random.nextDouble(-8, 7));
      double origin =
          width
              * (random.nextBoolean()
                  ? random.nextDouble(-1, 1)
                  : Math.pow(10, random.nextDouble(0, 6)));
      manualPrior(
          random.nextInt(2, 30),
          1 + trial % 2,
          origin,
          width,
          random.nextInt(1, trial % 2 == 0 ? 10 : 5),
          Math.pow(10, random.nextDouble(-4, 1)),
          Math.pow(10, random.nextDouble(-3, 10)));
    }
  }

  /** Errors count against the mean's size or its uncertainty, whichever is larger. */
  private static void assertCoefficients(
      MemoryTable table, ExactRidge exact, double inflation, double tolerance) {
    assertThat(table.size()).isEqualTo(exact.terms());
    for (int j = 0; j < table.size(); j++) {
      double sd = Math.sqrt(inflation * exact.covariance(j, j));
      assertThat(table.number(j, "Mean"))
          .isCloseTo(exact.mean(j), within(tolerance * Math.max(sd, Math.abs(exact.mean(j)))));
      assertClose(table.number(j, "SD"), sd, tolerance);
      for (int k = 0; k < table.size(); k++) {
        assertThat(table.number(j, "Cov " + table.cell(k, "Term")))
            .isCloseTo(
                inflation * exact.covariance(j, k), within(tolerance * sd * table.number(k, "SD")));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "80, 1, -9, 6, 10",
    "30, 1, 1.7e9, 3600, 5",
    "30, 1, 4e-7, 3e-7, 9",
    "40, 2, 2000, 25, 3",
    "6, 1, 0, 1, 0"
  })
  void flatPrior(int rows, int predictors, double origin, double width, int degree) {
    var points = Points.of(3, rows, predictors, origin, width);
    var exact = points.exact(degree, 1, 0);
    var fit =
        runs.regression(
            points.model(Degree.exactly(degree), new CoefficientPrior.Flat()), points.table());
    double freedom = rows - 1.0 - predictors * degree;
    assertCoefficients(fit.second(), exact, exact.residual / (freedom - 2), 1e-12);
    assertClose(fit.first().number(0, "Noise SD"), Math.sqrt(exact.residual / freedom), 1e-13);
    assertThat(fit.first().number(0, "R2"))
        .isCloseTo(1 - exact.residual / points.exact(0, 1, 0).residual, within(1e-13));
    double t = TDistribution.of(freedom).inverseCumulativeProbability(0.975);
    var predicted = runs.predict(fit.first(), points.table());
    double scale =
        Math.sqrt(
            exact.residual
                / freedom
                * (1 / points.table().number(2, "w") + exact.curveVariance(points.x(2))));
    assertClose(predicted.number(2, "Upper"), exact.prediction(points.x(2)) + t * scale, 1e-9);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1, 4, , ",
    "0, 1, 4, 0.02, ",
    "0, 1, 4, , 50",
    "2000, 25, 3, , ",
    "0, 1e-3, 2, , ",
    "0, 1e5, 3, 0.02, "
  })
  void openVariancesMaximiseTheEvidence(
      double origin, double width, int degree, Double noise, Double prior) {
    var points = Points.of(4, 25, 1, origin, width);
    var row =
        runs.regression(
                points.model(Degree.exactly(degree), new CoefficientPrior.Manual(noise, prior)),
                points.table())
            .first();
    double v = Math.pow(row.number(0, "Noise SD"), 2);
    double v0 = Math.pow(row.number(0, "Prior SD"), 2);
    double peak = points.exact(degree, v, v / v0).logEvidence;
    assertClose(row.number(0, "Log Evidence"), peak, 1e-10);
    if (noise != null) {
      assertClose(v, noise, 1e-14);
    }
    if (prior != null) {
      assertClose(v0, prior, 1e-14);
    }
    for (double change :
        new double[] {1e-12, 1e-6, 1e-3, 0.1, 0.9999, 1.0001, 10, 1e3, 1e6, 1e12}) {
      double otherV = noise == null ? v * change : v;
      double otherV0 = prior == null ? v0 * change : v0;
      assertThat(points.exact(degree, otherV, otherV / otherV0).logEvidence).isLessThan(peak);
      if (prior == null) {
        assertThat(points.exact(degree, v, v / otherV0).logEvidence).isLessThan(peak);
      }
    }
  }

  @Test
  void manualPriorPicksTheDegreeOfHighestEvidence() {
    var points = Points.of(5, 30, 1, 0, 1);
    var fit =
        runs.regression(
            points.model(Degree.DEFAULT, new CoefficientPrior.Manual(0.02, 1000.0)),
            points.table());
    int best =
        IntStream.rangeClosed(0, 9)
            .boxed()
            .max(Comparator.comparingDouble(d -> points.exact(d, 0.02, 0.02 / 1000).logEvidence))
            .orElseThrow();
    assertThat(fit.first().cell(0, "Degree")).isEqualTo(best);
    assertThat(fit.second().size()).isEqualTo(best + 1).isLessThan(10);
    assertCoefficients(fit.second(), points.exact(best, 0.02, 0.02 / 1000), 1, 1e-11);
    assertThat(fit.second().cell(0, "Cov x^9")).isNull();
  }
}
