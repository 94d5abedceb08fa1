package org.bayesnodes.operation.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

class PredictorTest {
  private static final PredictorSettings SCORING =
      new PredictorSettings("e", null, "n", 0.75, 0.95, MissingValues.SKIP);
  private final Runs runs = new Runs();

  /** Gamma(1, 1) over exposure 1 gives P(k) = 2^−(k+1). */
  private static MemoryTable halving() {
    return MemoryTable.of("site:TEXT", "Alpha", "Beta").row("A", 1, 1).row("idle", 0.5, 0);
  }

  @Test
  void countsAreForecastAndScoredFarIntoTheTail() {
    var row =
        runs.predict(SCORING, halving(), MemoryTable.of("n", "e", "site:TEXT").row(500, 1, "A"));
    var expected =
        MemoryTable.of(
                "Prediction",
                "Prediction SD",
                "Lower:LONG",
                "Upper:LONG",
                "Quantile:LONG",
                "P(At Most)",
                "P(At Least)",
                "Log Density",
                "Outside Interval:BOOLEAN")
            .row(1.0, Math.sqrt(2), 0L, 5L, 1L, 1.0, 0x1p-500, -501 * Math.log(2), true);
    row.assertSameAs(expected, 1e-13);
  }

  @Test
  void rowsThatCannotBeForecastGetMissingResults() {
    var data =
        MemoryTable.of("site:TEXT", "e", "n")
            .row("new", 1, 1)
            .row("idle", 1, 1)
            .row("A", null, 1)
            .row("A", 2, null);
    var predicted = runs.predict(SCORING, halving(), data);
    assertThat(predicted.numbers("Prediction"))
        .containsExactly(Double.NaN, Double.NaN, Double.NaN, 2);
    assertThat(predicted.cell(3, "P(At Least)")).isNull();
    assertThat(runs.warnings).hasSize(3).first().asString().contains("2 rows", "unknown");
    assertThat(runs.predict(SCORING, MemoryTable.of(), data).numbers("Prediction"))
        .hasSize(4)
        .containsOnly(Double.NaN);
  }

  @Test
  void badInputIsRefused() {
    var data = MemoryTable.of("site:TEXT", "e", "n");
    assertRefused(
        () -> runs.predict(SCORING, halving(), data.slice(0, 0).row("A", -1, 1)),
        "'e'",
        "negative");
    assertRefused(
        () -> runs.predict(SCORING, halving(), data.slice(0, 0).row("A", 1, 0.5)), "'n'", "whole");
    assertRefused(() -> runs.predict(halving(), MemoryTable.of("e")), "'site'", "not in the table");
    assertRefused(() -> runs.predict(data, data), "not one");
    assertRefused(
        () -> runs.predict(SCORING, MemoryTable.of("State:TEXT"), data),
        "exposure applies to counts");
  }

  @Test
  void clashingNamesGetASuffix() {
    var data = MemoryTable.of("site:TEXT", "Prediction", "Upper", "Upper (#1)");
    assertThat(runs.predict(halving(), data).schema().names())
        .containsExactly("Prediction (#1)", "Prediction SD", "Lower", "Upper (#2)");
  }

  @Test
  void aFitsWeightColumnIsFoundByName() {
    var model =
        new PolynomialSettings(
            List.of("x"), "y", "w", Degree.exactly(0), new CoefficientPrior.Manual(4.0, 1e-30));
    var data = MemoryTable.of("x", "y", "w").row(0, 1, 16).row(1, 3, 4);
    var posterior = runs.regression(model, data).first();
    assertThat(runs.predict(posterior, data).numbers("Prediction SD")).containsExactly(0.5, 1);
    assertThat(runs.warnings).isEmpty();
    assertThat(runs.predict(posterior, MemoryTable.of("x").row(0)).numbers("Prediction SD"))
        .containsExactly(2);
    assertThat(runs.warnings).singleElement().asString().contains("'w'", "weight 1");
  }

  @Test
  void concatenatedPosteriorsMerge() {
    var settings =
        Runs.Counting.of("n", null, new RatePrior.Given(2, 1), null, null, LearnerSettings.DEFAULT);
    var data = MemoryTable.of("n").row(4).row(6);
    var parts =
        runs.counts(settings, data.slice(0, 1), null)
            .plus(runs.counts(settings, data.slice(1, 2), null));
    assertThat(runs.predict(parts, data).numbers("Prediction")).containsOnly(4);
  }

  @Test
  void curvesAreScoredWeightedAndFlaggedInRowOrder() {
    // The mean of 1 and 3 is 2, with s² = 2. At weight 2 the new point is Cauchy with scale √2.
    var model =
        new PolynomialSettings(
            List.of("x"), "y", null, Degree.exactly(0), new CoefficientPrior.Flat());
    var posterior = runs.regression(model, MemoryTable.of("x", "y").row(0, 1).row(1, 3)).first();
    var data = MemoryTable.of("y", "w", "x");
    IntStream.range(0, 10_000).forEach(i -> data.row(2 + Math.sqrt(2) * i, 2, i % 3));
    var predicted =
        runs.predict(
            new PredictorSettings(null, "w", "y", 0.75, 0.5, MissingValues.SKIP), posterior, data);
    for (int i = 1; i < data.size(); i += 37) {
      assertClose(predicted.number(i, "P(At Least)"), Math.atan(1.0 / i) / Math.PI, 1e-13);
      assertClose(predicted.number(i, "P(At Most)"), 0.5 + Math.atan(i) / Math.PI, 1e-13);
      assertClose(
          predicted.number(i, "Log Density"),
          -Math.log(Math.PI * Math.sqrt(2) * (1.0 + i * i)),
          1e-13);
      assertClose(predicted.number(i, "Quantile"), 2 + Math.sqrt(2), 1e-13);
      assertClose(predicted.number(i, "Curve Upper"), 3, 1e-13);
      assertThat(predicted.cell(i, "Extrapolated")).isEqualTo(i % 3 == 2);
    }
  }
}
