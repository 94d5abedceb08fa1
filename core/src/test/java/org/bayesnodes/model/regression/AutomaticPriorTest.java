package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutomaticPriorTest {
  private static final CoefficientPrior AUTOMATIC = new CoefficientPrior.Automatic();
  private static final PolynomialSettings DEFAULT =
      new PolynomialSettings(List.of("x"), "y", null, Degree.DEFAULT, AUTOMATIC);
  private static final List<String> BANDS =
      List.of("Prediction", "Lower", "Upper", "Curve Lower", "Curve Upper");
  private final Runs runs = new Runs();

  @ParameterizedTest
  @ValueSource(ints = {6, 10, 30, 200})
  void intervalsCoverNewPoints(int rows) {
    var random = new Random(rows);
    var train = MemoryTable.of("g:INT", "x", "y");
    var fresh = MemoryTable.of("g:INT", "x", "y");
    for (int g = 0; g < 600; g++) {
      var curve = SeededCurves.draw(g, random);
      double noise = 0.02 * Math.pow(25, random.nextDouble());
      double[] x = random.doubles(rows).sorted().toArray();
      for (double at : x) {
        train.row(g, at, curve.applyAsDouble(at) + noise * random.nextGaussian());
      }
      for (double at : random.doubles(20, x[0], x[rows - 1]).toArray()) {
        fresh.row(g, at, curve.applyAsDouble(at) + noise * random.nextGaussian());
      }
    }
    var predicted =
        runs.predict(
            runs.regression(DEFAULT, LearnerSettings.DEFAULT.groupedBy("g"), train, null).first(),
            fresh);
    long inside =
        IntStream.range(0, fresh.size())
            .filter(
                i ->
                    fresh.number(i, "y") >= predicted.number(i, "Lower")
                        && fresh.number(i, "y") <= predicted.number(i, "Upper"))
            .count();
    assertThat((double) inside / fresh.size()).isBetween(0.93, 0.975);
  }

  /** The same mixture the long way: as a Gaussian process over the rows, on a wider grid of g. */
  @Test
  void agreesWithTheDefinition() {
    var data = Points.of(7, 12, 1, 0, 1).table();
    double[] x = data.numbers("x");
    int n = x.length;
    double at = 0.4;
    DoubleFunction<double[]> terms =
        v -> {
          double u = 2 * (v - x[0]) / (x[n - 1] - x[0]) - 1;
          return new double[] {
            Math.sqrt(3) * u,
            Math.sqrt(5) * (3 * u * u - 1) / 2,
            Math.sqrt(7) * (5 * u * u - 3) * u / 2
          };
        };
    double[] sums = new double[4]; // weight, mean, second moment, weight of degree 3
    for (int degree = 0; degree <= 3; degree++) {
      for (int power = -16; power <= 16; power++) {
        double g = Math.pow(4, power);
        // Differences from the first row remove the flat intercept. The last one is the new point.
        var k = new DMatrixRMaj(n, n);
        for (int i = 0; i < n * n; i++) {
          double[] a = terms.apply(i / n == n - 1 ? at : x[i / n + 1]);
          double[] b = terms.apply(i % n == n - 1 ? at : x[i % n + 1]);
          double[] first = terms.apply(x[0]);
          k.data[i] =
              (i / n == i % n ? 2 : 1)
                  + g
                      * IntStream.range(0, degree)
                          .mapToDouble(
                              j -> (a[j] - first[j]) * (b[j] - first[j]) / (j + 1) / (j + 1))
                          .sum();
        }
        var known = CommonOps_DDRM.extract(k, 0, n - 1, 0, n - 1);
        var cross = CommonOps_DDRM.extract(k, 0, n - 1, n - 1, n);
        var y =
            new DMatrixRMaj(
                IntStream.range(1, n)
                    .mapToDouble(i -> data.number(i, "y") - data.number(0, "y"))
                    .toArray());
        var forY = new DMatrixRMaj(n - 1, 1);
        var forCross = new DMatrixRMaj(n - 1, 1);
        assertThat(
                CommonOps_DDRM.solve(known, y, forY)
                    && CommonOps_DDRM.solve(known, cross, forCross))
            .isTrue();
        double squares = CommonOps_DDRM.dot(y, forY);
        double weight =
            (Math.atan(Math.sqrt(g * 2)) - Math.atan(Math.sqrt(g / 2)))
                / Math.sqrt(CommonOps_DDRM.det(known))
                * Math.pow(squares, -(n - 1) / 2.0);
        double mean = data.number(0, "y") + CommonOps_DDRM.dot(cross, forY);
        sums[0] += weight;
        sums[1] += weight * mean;
        sums[2] +=
            weight
                * (mean * mean
                    + squares
                        / (n - 3)
                        * (k.get(n - 1, n - 1) - CommonOps_DDRM.dot(cross, forCross)));
        sums[3] += degree == 3 ? weight : 0;
      }
    }
    var fit =
        runs.regression(
            new PolynomialSettings(List.of("x"), "y", null, Degree.upTo(3), AUTOMATIC), data);
    var predicted = runs.predict(fit.first(), MemoryTable.of("x").row(at));
    double mean = sums[1] / sums[0];
    assertClose(predicted.number(0, "Prediction"), mean, 1e-5);
    assertClose(
        predicted.number(0, "Prediction SD"), Math.sqrt(sums[2] / sums[0] - mean * mean), 1e-5);
    assertClose(fit.second().number(3, "Inclusion Probability"), sums[3] / sums[0], 1e-5);
  }

  @ParameterizedTest
  @CsvSource({
    "2000, 25, 0, 1",
    "1.7e9, 86400, 1e4, 1",
    "4e-7, 3e-7, 0, 1e-12",
    "0, -1e30, -1e100, 1e99",
    "0, 1, 0, 1e-200"
  })
  void resultsFollowUnitsAndOrigin(double origin, double width, double shift, double scale) {
    for (int rows : new int[] {2, 3, 6, 10, 30, 500}) {
      var points = Points.of(rows, rows, rows % 3 == 0 ? 2 : 1, 0, 1);
      var model = points.model(Degree.DEFAULT, AUTOMATIC);
      var plain = points.table();
      var moved =
          plain
              .with("x", x -> origin + width * x)
              .with("y", y -> shift + scale * y)
              .with("w", w -> 1024 * w);
      var weighted = new PredictorSettings(null, "w", null, null, 0.95, MissingValues.SKIP);
      var before = runs.regression(model, plain);
      var after = runs.regression(model, moved.shuffled(1));
      var expected = runs.predict(weighted, before.first(), plain);
      var actual = runs.predict(weighted, after.first(), moved);
      for (String column : BANDS) {
        assertThat(actual.with(column, y -> (y - shift) / scale).numbers(column))
            .as("%s, %d rows", column, rows)
            .containsExactly(expected.numbers(column), within(1e-8));
      }
      assertThat(after.first().cell(0, "Degree")).isEqualTo(before.first().cell(0, "Degree"));
      assertThat(after.first().number(0, "Log Evidence"))
          .isCloseTo(before.first().number(0, "Log Evidence"), within(1e-8 * rows));
    }
  }

  @Test
  void displayedCoefficientsGiveThePredictions() {
    var model = new PolynomialSettings(List.of("x"), "y", null, Degree.exactly(9), AUTOMATIC);
    var fit = runs.regression(model, Points.of(8, 40, 1, -1, 2).table());
    var table = fit.second();
    double x = 0.3;
    double mean = 0;
    double variance = Math.pow(fit.first().number(0, "Noise SD"), 2) * 39 / 37;
    for (int j = 0; j <= 9; j++) {
      mean += table.number(j, "Mean") * Math.pow(x, j);
      for (int k = 0; k <= 9; k++) {
        variance += table.number(j, "Cov " + table.cell(k, "Term")) * Math.pow(x, j + k);
      }
    }
    var predicted = runs.predict(fit.first(), MemoryTable.of("x").row(x));
    assertClose(predicted.number(0, "Prediction"), mean, 1e-12);
    assertClose(predicted.number(0, "Prediction SD"), Math.sqrt(variance), 1e-12);
    assertThat(table.number(0, "Inclusion Probability")).isEqualTo(1);
  }

  @Test
  void coefficientsDescribeTheReportedDegreeAlone() {
    var random = new Random(3);
    var data = MemoryTable.of("x", "y");
    for (double year = 2001; year <= 2024; year++) {
      data.row(year, 2.4 * (year - 2000) + random.nextGaussian());
    }
    var fit = runs.regression(DEFAULT, data);
    assertThat(fit.first().cell(0, "Degree")).isEqualTo(1);
    var line = new PolynomialSettings(List.of("x"), "y", null, Degree.exactly(1), AUTOMATIC);
    var expected = runs.regression(line, data);
    for (String column : List.of("Mean", "SD", "Cov x")) {
      assertThat(fit.second().numbers(column))
          .containsExactly(expected.second().numbers(column), within(1e-3));
    }
    assertThat((String) fit.first().cell(0, "Formula"))
        .matches("y = -4\\d{3}\\.\\d+ \\+ 2\\.\\d+ \\* x");
  }
}
