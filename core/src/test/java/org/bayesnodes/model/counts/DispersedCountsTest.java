package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

class DispersedCountsTest {
  private static final LearnerSettings BY_SITE = LearnerSettings.DEFAULT.groupedBy("site");
  private static final LearnerSettings TIMED =
      BY_SITE.timedBy(new TimeSettings("t", Repeats.FAIL, false, null));
  private static final RatePrior AUTOMATIC = new RatePrior.Automatic();
  private static final Runs.Counting DEFAULT =
      Runs.Counting.of("n", "e", AUTOMATIC, null, null, BY_SITE);

  private final Runs runs = new Runs();
  private final Draws draws = new Draws(11);

  /** Sites with rates from 3 up, whose rows have this dispersion at each mean. */
  private MemoryTable table(int sites, int rows, double spread, DoubleUnaryOperator dispersion) {
    var data = MemoryTable.of("site:TEXT", "t", "n", "e");
    for (int t = 0; t < rows; t++) {
      for (int site = 0; site < sites; site++) {
        double exposure = draws.logNormal(spread);
        double mean = (3 + site) * exposure;
        data.row("s" + site, t, draws.lumpy(mean, dispersion.applyAsDouble(mean)), exposure);
      }
    }
    return data;
  }

  private static MemoryTable rowOf(String site, double exposure) {
    return MemoryTable.of("site:TEXT", "e").row(site, exposure);
  }

  /** The posterior as format 1 had it. */
  private static MemoryTable asFormat1(MemoryTable posterior) {
    return posterior.without(
        "Dispersion Used",
        "Typical Exposure",
        "Dispersion Power",
        "Prior Uncertainty",
        "New Group",
        "Scatter",
        "Model");
  }

  private static Runs.Counting poisson(LearnerSettings learning) {
    return new Runs.Counting(
        new CountSettings("n", "e", new RatePrior.Jeffreys(), null, DispersionChoice.NONE, false),
        learning);
  }

  @Test
  void theTotalsAreDividedByTheDispersionAndTheForecastHasIt() {
    var posterior = runs.counts(DEFAULT, table(1, 5000, 0, mean -> 6), null);
    double dispersion = posterior.number(0, "Dispersion Used");
    double alpha = posterior.number(0, "Alpha");
    assertClose(dispersion, 6, 0.1);
    assertClose(alpha, 0.5 + posterior.number(0, "Events") / dispersion, 1e-14);
    assertClose(posterior.number(0, "Beta"), 5000 / dispersion, 1e-14);
    var forecast = runs.predict(posterior, rowOf("s0", 30).row("s0", 0));
    double mean = 30 * posterior.number(0, "Mean");
    assertClose(forecast.number(0, "Prediction"), mean, 1e-14);
    assertClose(
        forecast.number(0, "Prediction SD"),
        Math.sqrt(dispersion * mean + mean * mean / alpha),
        1e-13);
    assertThat(forecast.number(1, "Upper")).isZero();
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void noneGivesTheTextbookAndSaysWhatItIgnores() {
    var posterior = runs.counts(poisson(BY_SITE), table(2, 100, 0, mean -> 6), null);
    assertThat(posterior.number(0, "Alpha")).isEqualTo(0.5 + posterior.number(0, "Events"));
    assertThat(posterior.numbers("Dispersion Used")).containsOnly(1);
    assertThat(runs.warnings).singleElement().asString().contains("times as wide");
  }

  @Test
  void thePowerTellsClustersFromAChangingRate() {
    var clusters = runs.counts(DEFAULT, table(20, 400, 1, mean -> 5), null);
    var changing = runs.counts(DEFAULT, table(20, 400, 1, mean -> 1 + mean / 2), null);
    assertThat(clusters.number(0, "Dispersion Power")).isLessThan(0.15);
    assertThat(changing.number(0, "Dispersion Power")).isGreaterThan(0.85);
    var forecast = runs.predict(changing, rowOf("s7", 20));
    assertClose(forecast.number(0, "Prediction SD"), Math.sqrt(200 + 200 * 200 / 2.0), 0.25);
  }

  @Test
  void oneLumpyGroupIsNotShrunkToTheSteadyOnes() {
    var data = table(100, 40, 0, mean -> 1);
    for (int t = 0; t < 40; t++) {
      data.row("odd", t, t % 4 == 0 ? 60 : 0, 1);
    }
    double[] used = runs.counts(DEFAULT, data, null).numbers("Dispersion Used");
    assertThat(used[100]).isGreaterThan(40);
    assertThat(Arrays.stream(used).limit(100).average().orElseThrow()).isLessThan(1.3);
  }

  @Test
  void anEventOnATinyExposureIsNoDispersion() {
    var data = MemoryTable.of("site:TEXT", "n", "e").row("A", 1, 1e-5);
    for (int i = 0; i < 200; i++) {
      data.row("A", i % 3, 1);
    }
    var posterior = runs.counts(DEFAULT, data, null);
    assertThat(posterior.number(0, "Dispersion")).isGreaterThan(100);
    assertThat(posterior.number(0, "Dispersion Used")).isEqualTo(1);
  }

  @Test
  void aLumpOnATinyExposureDoesNotSwampTheRate() {
    var data = MemoryTable.of("site:TEXT", "n", "e").row("A", 6, 0.001);
    for (int i = 0; i < 20; i++) {
      data.row("A", 0, draws.logNormal(2));
    }
    var posterior = runs.counts(DEFAULT, data, null);
    assertThat(posterior.number(0, "Dispersion Used")).isBetween(6.0, 13.0);
    assertThat(posterior.number(0, "Mean") * posterior.number(0, "Exposure")).isLessThan(13);
  }

  @Test
  void aHalfLifeNeitherHidesNorInventsDispersion() {
    var fading = Runs.Counting.of("n", "e", AUTOMATIC, null, 30.0, TIMED);
    var lumpy = runs.counts(fading, table(40, 300, 0, mean -> 6), null);
    assertClose(Arrays.stream(lumpy.numbers("Dispersion")).average().orElseThrow(), 6, 0.1);
    assertClose(Arrays.stream(lumpy.numbers("Dispersion Used")).average().orElseThrow(), 6, 0.15);
    int plain = 0;
    for (int run = 0; run < 200; run++) {
      var posterior = runs.counts(fading, table(1, 200, run % 2, mean -> 1), null);
      plain += posterior.number(0, "Dispersion Used") == 1 ? 1 : 0;
    }
    assertThat(plain).isBetween(180, 198);
  }

  @Test
  void eachRowForecastsAloneAndEditsCount() {
    var posterior = runs.counts(DEFAULT, table(6, 50, 1, mean -> 1 + mean), null);
    var rows = rowOf("s3", 7).row("unseen", 7);
    var forecast = runs.predict(posterior, rows);
    runs.predict(posterior.slice(3, 4), rows).assertSameAs(forecast, 0);
    runs.predict(posterior.shuffled(1), rows).assertSameAs(forecast, 0);

    var doubled = posterior.with("Alpha", alpha -> 2 * alpha).with("Beta", beta -> 1.25 * beta);
    assertClose(
        runs.predict(doubled, rows).number(0, "Prediction"),
        1.6 * forecast.number(0, "Prediction"),
        1e-14);
    var continued = runs.counts(DEFAULT, table(0, 0, 0, mean -> 1), doubled);
    assertClose(continued.number(3, "Alpha"), doubled.number(3, "Alpha"), 1e-9);
    assertClose(
        continued.number(3, "Dispersion Used"), posterior.number(3, "Dispersion Used"), 1e-9);
  }

  @Test
  void aPosteriorThatLostItsDispersionIsRefused() {
    var data = table(2, 50, 1, mean -> 6);
    var posterior = runs.counts(DEFAULT, data, null);
    for (String column : List.of("Dispersion Used", "Typical Exposure", "Dispersion Power")) {
      assertRefused(() -> runs.predict(posterior.without(column), rowOf("s0", 1)), column);
    }
    assertRefused(() -> runs.counts(DEFAULT, data, posterior.without("Scatter")), "Scatter");
    var cut = posterior.with("Scatter", ColumnType.TEXT, text -> text.toString().substring(0, 100));
    assertRefused(() -> runs.counts(DEFAULT, data, cut), "Scatter", "damaged");
  }

  @Test
  void concatenatedPartitionsForecastAboutAsOneBatch() {
    var data = table(6, 200, 0, mean -> 4);
    var parts =
        runs.counts(DEFAULT, data.slice(0, 600), null)
            .plus(runs.counts(DEFAULT, data.slice(600, 1200), null));
    var whole = runs.predict(runs.counts(DEFAULT, data, null), rowOf("s2", 50));
    runs.predict(parts, rowOf("s2", 50)).assertSameAs(whole, 0.03, "Lower", "Upper");
  }

  @Test
  void aFormat1PosteriorGivesItsDispersion() {
    var data = table(6, 60, 0, mean -> 6);
    var stored = asFormat1(runs.counts(poisson(BY_SITE), data.slice(0, 300), null));
    runs.counts(DEFAULT, data.slice(300, 360), stored)
        .assertSameAs(runs.counts(DEFAULT, data, null), 1e-6, ContinuingCountsTest.TEXTS);
  }

  @Test
  void aFadedFormat1PosteriorTakesItsDispersionFromTheNewRows() {
    var fading = Runs.Counting.of("n", "e", AUTOMATIC, null, 50.0, TIMED);
    var data = table(4, 200, 0, mean -> 6);
    var stored =
        asFormat1(runs.counts(poisson(fading.learning()), data.slice(0, 400), null))
            .with("Dispersion", d -> Double.NaN);
    var continued = runs.counts(fading, data.slice(400, 800), stored);
    var whole = runs.counts(fading, data, null);
    assertClose(continued.number(0, "Events"), whole.number(0, "Events"), 1e-12);
    assertClose(continued.number(0, "Dispersion Used"), whole.number(0, "Dispersion Used"), 0.2);
  }

  @Test
  void aSilentGroupKeepsItsRateWhileItsIntervalWidens() {
    var fading = Runs.Counting.of("n", "e", AUTOMATIC, null, 7.0, TIMED);
    var data = MemoryTable.of("site:TEXT", "t", "n", "e");
    for (int t = 0; t < 2000; t++) {
      data.row("open", t, 4 + t % 3, 1);
      if (t < 90) {
        data.row("empty", t, 0, 1).row("busy", t, 20, 1);
      }
    }
    var early = runs.counts(fading, data.slice(0, 300), null);
    var late = runs.counts(fading, data.slice(300, data.size()), early);
    assertThat(early.number(1, "Mean")).isBetween(0.05, 0.11);
    assertClose(late.number(1, "Mean"), early.number(1, "Mean"), 1e-9);
    assertClose(late.number(2, "Mean"), 20.1, 0.001);
    assertThat(late.number(2, "Upper")).isGreaterThan(2 * early.number(2, "Upper"));
    late.assertSameAs(runs.counts(fading, data, null), 1e-9, ContinuingCountsTest.TEXTS);

    var runaway =
        asFormat1(late)
            .with("Dispersion", d -> Double.NaN)
            .slice(1, 2)
            .with("Beta", beta -> late.number(1, "Exposure"));
    assertThat(runs.counts(fading, data.slice(0, 0), runaway).number(0, "Mean"))
        .isBetween(0.05, 0.2);
  }

  @Test
  void extremeExposuresAndCountsGiveFiniteResults() {
    for (double scale : List.of(1e-120, 1e-30, 1e30, 1e120)) {
      var data = table(6, 20, 3, mean -> 1 + mean).with("e", e -> e * scale);
      var posterior = runs.counts(DEFAULT, data.row("huge", 0, 1e14, scale), null);
      for (String column : List.of("Mean", "Lower", "Upper", "Dispersion Used")) {
        assertThat(Arrays.stream(posterior.numbers(column)).allMatch(Double::isFinite)).isTrue();
      }
    }
  }
}
