package org.bayesnodes.operation.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.operation.predict.SizeChoice;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictiveCheckTest {
  private final Runs runs = new Runs();

  private MemoryTable check(
      String observed, String along, MemoryTable posterior, MemoryTable data) {
    var settings =
        new CheckSettings(observed, along, SizeChoice.AS_LEARNED, 0.95, MissingValues.SKIP);
    var node = new PredictiveCheck(settings, PosteriorLayout.read(posterior), data.schema());
    var out = new MemoryTable(node.schema());
    runs.figure = node.run(posterior, data, out, runs);
    return out;
  }

  @Test
  void theChartRunsAlongDatesThatWereLearnedFromDigits() {
    var data = MemoryTable.of("day:INT", "n").row(20_241_231, 3).row(20_250_101, 4);
    var timed = LearnerSettings.DEFAULT.timedBy(new TimeSettings("day", Repeats.FAIL, false, null));
    var posterior =
        runs.counts(
            Runs.Counting.of("n", null, new RatePrior.Given(2, 1), null, null, timed), data, null);
    check(null, null, posterior, data);
    var panel = ((Figure.Control) runs.figure.get()).panels().get(0);
    assertThat(panel.scale()).isEqualTo(Figure.Scale.DATES);
    assertThat(panel.checks()).extracting(Figure.Check::x).containsExactly(20_088.0, 20_089.0);
  }

  /** Under Gamma(1, 1) a count k has the probability 2^−(k + 1), and the interval is 0 to 5. */
  @Test
  void eachGroupIsScoredOnItsOwnRows() {
    var posterior = MemoryTable.of("site:TEXT", "Alpha", "Beta").row("A", 1, 1).row("B", 1, 1);
    LocalDate day = LocalDate.of(1970, 1, 11);
    var data =
        MemoryTable.of("site:TEXT", "n", "day:DATE")
            .row("A", 0, day)
            .row("A", 5, day)
            .row("new", 1, day)
            .row("A", 6, day.plusDays(1))
            .row("A", null, day)
            .row("A", 1, null);
    var expected =
        MemoryTable.of(
                "site:TEXT",
                "Rows:LONG",
                "Covered",
                "Mean Log Density",
                "RMSE",
                "Too High:LONG",
                "Too Low:LONG",
                "Observed / Predicted",
                "Mean Absolute Error",
                "Interval Width",
                "Gain over Naive")
            .row(
                "A",
                4L,
                0.75,
                -4 * Math.log(2),
                Math.sqrt(42 / 4.0),
                1L,
                0L,
                3.0,
                2.5,
                5.0,
                1 - Math.sqrt(42 / 4.0 / (26 / 3.0)))
            .row("B", 0L, null, null, null, 0L, 0L, null, null, null, null)
            .row("new", 0L, null, null, null, 0L, 0L, null, null, null, null);
    check("n", "day", posterior, data).assertSameAs(expected, 1e-14);
    assertThat(runs.warnings).hasSize(2).allMatch(warning -> warning.contains("leaves out 1 row"));
    var noted = (Figure.Noted) runs.figure.get();
    assertThat(noted.note()).contains("1 row", "'day'");
    var panel = ((Figure.Control) noted.figure()).panels().get(0);
    assertThat(panel.scale()).isEqualTo(Figure.Scale.DATES);
    assertThat(panel.checks())
        .filteredOn(Figure.Check::alarm)
        .extracting(Figure.Check::x)
        .containsExactly(11.0);
  }

  @Test
  void aCurveIsCheckedAsThePredictorScoresIt() {
    var random = new Random(1);
    var rows = MemoryTable.of("x", "y", "w");
    for (int i = 0; i < 10_000; i++) {
      double x = random.nextDouble();
      int weight = 1 + i % 3;
      rows.row(x, 3 * x + random.nextGaussian() / Math.sqrt(weight), weight);
    }
    var line =
        new PolynomialSettings(
            List.of("x"), "y", "w", Degree.exactly(1), new CoefficientPrior.Flat());
    var posterior = runs.regression(line, rows.slice(0, 500)).first();
    var heldOut = rows.slice(500, 10_000);
    var scored =
        runs.predict(
            new PredictorSettings(null, null, "y", null, 0.95, MissingValues.SKIP),
            posterior,
            heldOut);
    var result = check(null, null, posterior, heldOut);
    assertClose(
        result.number(0, "Mean Log Density"),
        Arrays.stream(scored.numbers("Log Density")).average().orElseThrow(),
        1e-12);
    assertThat(result.cell(0, "Too Low"))
        .isEqualTo(Arrays.stream(scored.numbers("P(At Most)")).filter(p -> p < 0.025).count());
    assertThat(result.cell(0, "Too High"))
        .isEqualTo(Arrays.stream(scored.numbers("P(At Least)")).filter(p -> p < 0.025).count());
    assertThat(result.number(0, "Covered")).isBetween(0.93, 0.97);
    assertThat(((Figure.Control) runs.figure.get()).panels().get(0).xLabel()).isEqualTo("x");
  }

  private static MemoryTable counts(int rows, IntToDoubleFunction mean, long seed) {
    var draws = new Draws(seed);
    var data = MemoryTable.of("n");
    IntStream.range(0, rows).forEach(i -> data.row(draws.poisson(mean.applyAsDouble(i))));
    return data;
  }

  private static MemoryTable rate(double shape, double mean) {
    return MemoryTable.of("Alpha", "Beta").row(shape, shape / mean);
  }

  @Test
  void aForecastFarTooHighIsNamedThoughItsIntervalsHoldEveryRow() {
    var result = check("n", null, rate(0.3, 2000), counts(60, i -> 5, 1));

    assertThat(result.number(0, "Covered")).isEqualTo(1);
    assertThat(result.number(0, "Gain over Naive")).isLessThan(-100);
    assertThat(runs.warnings.get(0)).matches("The predictions are [34]\\d\\d times too high.*");
    assertThat(((Figure.Noted) runs.figure.get()).note()).isEqualTo(runs.warnings.get(0));
  }

  @Test
  void aForecastALittleLowAllYearIsNamed() {
    check("n", null, rate(1e6, 27.3), counts(365, i -> 30, 2));

    assertThat(runs.warnings.get(0)).matches("The predictions are (8|9|10)[.\\d]*% too low.*");
  }

  @Test
  void aShiftThatCancelsOverTheYearIsNamedAsARun() {
    var data = MemoryTable.of("n");
    IntStream.range(0, 365)
        .forEach(i -> data.row(i >= 100 && i < 130 ? 115 : i % 2 == 0 ? 90 : 107));

    check("n", null, rate(1e6, 100), data);

    assertThat(runs.warnings)
        .singleElement()
        .asString()
        .contains("above their predictions 31 times in a row", "row 100");
  }

  @Test
  void aBiasThatNoGroupShowsAloneIsNamedOverAll() {
    var draws = new Draws(3);
    var posterior = MemoryTable.of("site:INT", "Alpha", "Beta");
    var data = MemoryTable.of("site:INT", "n");
    for (int site = 0; site < 500; site++) {
      posterior.row(site, 1000, 100);
      data.row(site, draws.poisson(11));
    }

    check("n", null, posterior, data);

    assertThat(runs.warnings).singleElement().asString().startsWith("Over all groups");
  }

  /** Rare counts lie below their mean for long stretches, and that is no fault. */
  @ParameterizedTest
  @ValueSource(doubles = {0.01, 0.3, 50})
  void aRightForecastIsSeldomWarnedOf(double mean) {
    for (int seed = 0; seed < 200; seed++) {
      check("n", null, rate(1e9, mean), counts(200, i -> mean, seed));
    }

    assertThat(runs.warnings).hasSizeLessThanOrEqualTo(6);
  }

  @Test
  void theNaiveForecastOfCountsKnowsTheirExposures() {
    var settings =
        new CheckSettings("n", null, new SizeChoice("e", null), 0.95, MissingValues.SKIP);
    var posterior = rate(1e6, 2);
    var data = MemoryTable.of("n", "e").row(0, 0).row(3, 1).row(19, 10).row(200, 100);
    var node = new PredictiveCheck(settings, PosteriorLayout.read(posterior), data.schema());
    var out = new MemoryTable(node.schema());

    node.run(posterior, data, out, runs);

    assertClose(out.number(0, "Gain over Naive"), 1 - Math.sqrt(3 / 4.0), 1e-9);
  }

  @Test
  void rowsThatCannotBeScoredAreRefused() {
    var typed = MemoryTable.of("Alpha", "Beta").row(1, 1);
    assertRefused(
        () -> check(null, null, typed, MemoryTable.of("n").row(1)), "Choose the observed");
    assertRefused(() -> check("n", null, typed, MemoryTable.of("n").row(1.5)), "whole number");
    var learning =
        Runs.Counting.of("n", "e", new RatePrior.Jeffreys(), null, null, LearnerSettings.DEFAULT);
    var learned = runs.counts(learning, MemoryTable.of("n", "e").row(3, 2), null);
    assertRefused(() -> check(null, null, learned, MemoryTable.of("n").row(1)), "per 'e'");
    assertRefused(
        () -> check(null, null, learned, MemoryTable.of("n", "e").row(1, 0)),
        "row 1",
        "without exposure");
  }

  @Test
  void theFirstNightHasNoPosteriorAndChecksNothing() {
    var result = check(null, null, MemoryTable.of(), MemoryTable.of("n").row(1));
    assertThat(result.numbers("Rows")).containsExactly(0);
    assertThat(runs.figure.get()).isInstanceOf(Figure.Empty.class);
  }
}
