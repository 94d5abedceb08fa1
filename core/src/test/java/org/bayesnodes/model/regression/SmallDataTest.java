package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.model.regression.Simulated.at;
import static org.bayesnodes.model.regression.Simulated.coefficient;
import static org.bayesnodes.model.regression.Simulated.column;
import static org.bayesnodes.model.regression.Simulated.covers;
import static org.bayesnodes.model.regression.Simulated.fit;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallDataTest {

  /** The second column is the mean log density of the polynomial shape on the same rows. */
  @ParameterizedTest
  @CsvSource({"6, 0.2180", "10, 0.5829", "30, 0.8059", "200, 0.8937"})
  void losesNothingAgainstThePolynomialShape(int rows, double polynomial) {
    var random = new Random(rows);
    double covered = 0;
    double logDensity = 0;
    for (int trial = 0; trial < 600; trial++) {
      var truth = SeededCurves.draw(trial, random);
      double noise = 0.02 * Math.pow(25, random.nextDouble());
      double[] x = random.doubles(rows).sorted().toArray();
      var curve =
          fit(x, column(rows, i -> truth.applyAsDouble(x[i]) + noise * random.nextGaussian()));
      for (double fresh : random.doubles(20, x[0], x[rows - 1]).toArray()) {
        double y = truth.applyAsDouble(fresh) + noise * random.nextGaussian();
        covered += covers(at(curve, fresh), y) ? 1 : 0;
        logDensity += at(curve, fresh).logDensity(y);
      }
    }
    assertThat(covered / 12_000).isBetween(0.93, 0.975);
    assertThat(logDensity / 12_000).isGreaterThan(polynomial - 0.02);
  }

  @ParameterizedTest
  @CsvSource({"6, false", "10, true", "24, true", "30, false", "100, false"})
  void aStraightLineIsReportedAsOne(int rows, boolean even) {
    var random = new Random(rows);
    int trials = 1000;
    double lines = 0;
    double covered = 0;
    for (int trial = 0; trial < trials; trial++) {
      double noise = 0.05 * Math.pow(20, random.nextDouble());
      double[] x = column(rows, i -> even ? i / (rows - 1.0) : random.nextDouble());
      var curve = fit(x, column(rows, i -> 1.5 + 3 * x[i] + noise * random.nextGaussian()));
      lines += curve.degree() == 1 ? 1 : 0;
      covered += covers(coefficient(curve, "x"), 3) ? 1 : 0;
    }
    assertThat(lines / trials).isGreaterThanOrEqualTo(0.9);
    assertThat(covered / trials).isBetween(0.93, 0.975);
  }
}
