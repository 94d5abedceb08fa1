package org.bayesnodes.operation.invert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.SizeChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InversePredictionTest {
  private final Runs runs = new Runs();

  private MemoryTable invert(String replicates, MemoryTable posterior, MemoryTable data) {
    var settings =
        new InverseSettings(null, replicates, SizeChoice.AS_LEARNED, 0.95, MissingValues.SKIP);
    var node = new InversePrediction(settings, PosteriorLayout.read(posterior), data.schema());
    var out = new MemoryTable(node.appendedSchema());
    node.run(posterior, data, out, runs);
    return out;
  }

  private static PolynomialSettings flat(int degree, String weight) {
    return new PolynomialSettings(
        List.of("x"), "y", weight, Degree.exactly(degree), new CoefficientPrior.Flat());
  }

  /** Two rows at each x from −2 to 2, this far to either side of the curve. */
  private MemoryTable fit(int degree, DoubleUnaryOperator curve, double noise) {
    var rows = MemoryTable.of("x", "y");
    for (double x = -2; x <= 2; x++) {
      rows.row(x, curve.applyAsDouble(x) + noise).row(x, curve.applyAsDouble(x) - noise);
    }
    return runs.regression(flat(degree, null), rows).first();
  }

  /**
   * Fieller's bounds solve (y − a − bx)² = t²s² (1/m + 1/n + x²/Sxx), here with n = 10 and Sxx =
   * 20.
   */
  @ParameterizedTest
  @CsvSource({"3, 5, 1", "3, 5, 4", "-3, 0.2, 1", "3, 40, 2", "2e6, 1e6, 1"})
  void aLineGivesFiellersInterval(double slope, double reading, int replicates) {
    var result =
        invert(
            "m",
            fit(1, x -> 1 + slope * x, 0.5),
            MemoryTable.of("y", "m").row(reading, replicates));
    double spread = Math.pow(2.306004135204166, 2) * 2.5 / 8;
    double rise = reading - 1;
    double a = slope * slope - spread / 20;
    double half = Math.sqrt(spread * (a * (1.0 / replicates + 0.1) + rise * rise / 20)) / a;
    assertClose(result.number(0, "Estimate"), rise / slope, 1e-13);
    assertClose(result.number(0, "Lower"), rise * slope / a - half, 1e-12);
    assertClose(result.number(0, "Upper"), rise * slope / a + half, 1e-12);
    assertThat(result.cell(0, "Extrapolated")).isEqualTo(Math.abs(rise / slope) > 2);
    assertThat(result.cell(0, "Ambiguous")).isEqualTo(false);
  }

  @Test
  void aSlopeThatMayBeZeroLeavesBoundsMissing() {
    var result = invert(null, fit(1, x -> 0.1 * x, 0.5), MemoryTable.of("y").row(0.1).row(3));
    assertClose(result.number(0, "Estimate"), 1, 1e-12);
    assertThat(result.cell(0, "Lower")).isNull();
    assertThat(result.cell(1, "Estimate")).isNull();
    assertThat(result.number(1, "Lower")).isBetween(2.0, 30.0);
    assertThat(result.numbers("Upper")).containsOnly(Double.NaN);
  }

  @Test
  void aCurveThatTurnsIsAmbiguousOnlyWhereItHasSeenBothSides() {
    var readings = MemoryTable.of("y").row(1).row(-1).row(9).row(1e-6);
    var both = invert(null, fit(2, x -> (x - 0.1) * (x - 0.1), 1e-8), readings);
    assertThat(both.numbers("Ambiguous")).containsExactly(1, 0, 1, 1);
    assertThat(both.numbers("Extrapolated")).containsExactly(0, 1, 1, 0);
    assertThat(both.numbers("Estimate"))
        .containsExactly(new double[] {-0.9, Double.NaN, -2.9, 0.099}, within(1e-6));
    assertThat(both.numbers("Upper"))
        .containsExactly(new double[] {1.1, Double.NaN, 3.1, 0.101}, within(1e-4));
    assertThat(runs.warnings).last().asString().contains("3 rows", "Ambiguous");

    var oneSide =
        invert(
            null,
            fit(2, x -> 100 - (x - 10) * (x - 10), 0.01),
            MemoryTable.of("y").row(19).row(-69));
    assertThat(oneSide.numbers("Ambiguous")).containsOnly(0);
    assertThat(oneSide.numbers("Upper")).containsExactly(new double[] {1, -3}, within(0.01));
  }

  /** The automatic curve's band is wider between sparse standards than at them. */
  @Test
  void aCurveThatOnlyRisesIsNeverAmbiguous() {
    var random = new Random(2);
    var standards = MemoryTable.of("trial:INT", "x", "y");
    var samples = MemoryTable.of("trial:INT", "y");
    for (int i = 0; i < 10 * 27; i++) {
      double x = new double[] {0, 1, 2, 4, 6, 8, 10, 15, 20}[i % 9];
      standards.row(i / 27, x, (0.1 + x / (8 + x)) * Math.exp(0.02 * random.nextGaussian()));
    }
    IntStream.range(0, 2000).forEach(i -> samples.row(i / 200, 0.6 + i % 200 / 1000.0));
    assertThat(invert(null, automatic(standards), samples).numbers("Ambiguous")).containsOnly(0);
  }

  /** Twenty plates of an assay that levels off at 2.8, or of one that falls to −2.8. */
  @ParameterizedTest
  @CsvSource({"1, 1", "-1, 1", "1, -1"})
  void aReadingPastThePlateauHasOnlyTheBoundThatTheStandardsGive(int sign, int direction) {
    var random = new Random(3);
    var standards = MemoryTable.of("trial:INT", "x", "y");
    var samples = MemoryTable.of("trial:INT", "y");
    for (int plate = 0; plate < 20; plate++) {
      for (int i = 0; i < 16; i++) {
        double x = i < 2 ? 0 : 1000 / Math.pow(3, 7 - Math.floorDiv(i, 2));
        double y = 0.06 + 2.74 / (1 + Math.pow(40 / x, 1.3));
        standards.row(plate, direction * x, sign * y * Math.exp(0.03 * random.nextGaussian()));
      }
      samples.row(plate, sign * 3.5).row(plate, sign * 30);
    }

    var result = invert(null, automatic(standards), samples);

    assertThat(result.numbers("Estimate")).containsOnly(Double.NaN);
    assertThat(result.numbers(direction > 0 ? "Upper" : "Lower")).containsOnly(Double.NaN);
    for (double bound : result.numbers(direction > 0 ? "Lower" : "Upper")) {
      assertThat(direction * bound).isBetween(111.0, 1000.0);
    }
    assertThat(result.numbers("Extrapolated")).containsOnly(1);
  }

  /** The cubic rises from −2 to 2, where it levels off, and gives 20 again only at −4.1. */
  @Test
  void aPolynomialThatTurnsBackBeyondTheStandardsGivesNoEstimateThere() {
    var result =
        invert(null, fit(3, x -> 12 * x - x * x * x, 0.01), MemoryTable.of("y").row(20).row(-20));

    assertThat(result.numbers("Estimate")).containsOnly(Double.NaN);
    assertThat(result.numbers("Lower")).containsExactly(2, Double.NaN);
    assertThat(result.numbers("Upper")).containsExactly(Double.NaN, -2);
  }

  private MemoryTable automatic(MemoryTable standards) {
    var learner =
        Polynomial.learner(
            RegressionSettings.of(new Variables(List.of("x"), "y", null), Seasons.NONE));
    return runs.learn(learner, LearnerSettings.DEFAULT.groupedBy("trial"), standards, null);
  }

  /** Each trial is a group with its own standards, and one sample. */
  @ParameterizedTest
  @CsvSource({"1, 0, 1", "1, 0, 3", "2, -0.03, 2"})
  void intervalsCoverTheTrueX(int degree, double bend, int replicates) {
    var random = new Random(degree + replicates);
    var standards = MemoryTable.of("trial:INT", "x", "y", "w");
    var samples = MemoryTable.of("trial:INT", "x", "y", "w", "m");
    for (int trial = 0; trial < 1500; trial++) {
      for (int i = 0; i <= 12; i++) {
        double x = i < 12 ? i / 2 * 2 : 10 * random.nextDouble();
        double weight = 1 + random.nextInt(4);
        double y =
            x
                + bend * x * x
                + 0.2 * random.nextGaussian() / Math.sqrt(weight * (i < 12 ? 1 : replicates));
        if (i < 12) {
          standards.row(trial, x, y, weight);
        } else {
          samples.row(trial, x, y, weight, replicates);
        }
      }
    }
    var posterior =
        runs.regression(
                flat(degree, "w"), LearnerSettings.DEFAULT.groupedBy("trial"), standards, null)
            .first();
    assertThat(coverage(samples, invert("m", posterior, samples))).isBetween(0.93, 0.975);
  }

  /** The default shape, on a line and on a curve that saturates and whose noise grows with it. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theAutomaticCurvesIntervalsCoverTheTrueX(boolean saturates) {
    var random = new Random(5);
    DoubleUnaryOperator reading =
        x ->
            saturates
                ? (0.1 + x / (3 + x)) * Math.exp(0.03 * random.nextGaussian())
                : x + 0.2 * random.nextGaussian();
    var standards = MemoryTable.of("trial:INT", "x", "y");
    var samples = MemoryTable.of("trial:INT", "x", "y");
    for (int trial = 0; trial < 150; trial++) {
      for (int i = 0; i < 33; i++) {
        standards.row(trial, i % 11, reading.applyAsDouble(i % 11));
      }
      for (int i = 0; i < 10; i++) {
        double x = 10 * random.nextDouble();
        samples.row(trial, x, reading.applyAsDouble(x));
      }
    }
    var result = invert(null, automatic(standards), samples);
    assertThat(coverage(samples, result)).isBetween(0.93, 0.975);
  }

  /** A missing bound excludes nothing, but a reading that fits no x at all is a miss. */
  private static double coverage(MemoryTable samples, MemoryTable result) {
    double[] x = samples.numbers("x");
    double[] lower = result.numbers("Lower");
    double[] upper = result.numbers("Upper");
    long missed =
        IntStream.range(0, x.length)
            .filter(
                i ->
                    x[i] < lower[i]
                        || x[i] > upper[i]
                        || (Double.isNaN(lower[i]) && Double.isNaN(upper[i])))
            .count();
    return 1 - (double) missed / samples.size();
  }

  @Test
  void whatCannotBeInvertedIsRefused() {
    var line = fit(1, x -> x, 0.1);
    var readings = MemoryTable.of("y", "m").row(1, null).row(1, 0);
    assertRefused(() -> invert("m", line, readings), "'m'", "row 2", "1 or more");
    assertRefused(() -> invert(null, line, MemoryTable.of("signal").row(1)), "reading column 'y'");
    assertRefused(
        () -> invert(null, MemoryTable.of("Alpha", "Beta").row(1, 1), readings), "Only a curve");
    var plane =
        new PolynomialSettings(
            List.of("x", "z"), "y", null, Degree.exactly(1), new CoefficientPrior.Automatic());
    var two =
        runs.regression(plane, MemoryTable.of("x", "z", "y").row(0, 1, 1).row(1, 0, 2).row(2, 2, 4))
            .first();
    assertRefused(() -> invert(null, two, readings), "one predictor", "'x', 'z'");
    assertThat(invert("m", line, readings.slice(0, 1)).cell(0, "Ambiguous")).isNull();
    assertThat(invert(null, MemoryTable.of(), readings).numbers("Estimate"))
        .containsOnly(Double.NaN);
  }
}
