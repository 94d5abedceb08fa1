package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

class ContinuingCountsTest {
  private static final RatePrior GIVEN = new RatePrior.Given(2, 0.5);
  private static final LearnerSettings BY_SITE = LearnerSettings.DEFAULT.groupedBy("site");
  private static final Runs.Counting PLAIN = Runs.Counting.of("n", "e", GIVEN, null, null, BY_SITE);

  /** The columns that spell numbers as text, with all their rounding. */
  static final String[] TEXTS = {"Model", "Scatter", "New Group", "Period Sums"};

  private final Runs runs = new Runs();

  private static MemoryTable table() {
    return MemoryTable.of("site:TEXT", "n", "e");
  }

  private static MemoryTable history(SplittableRandom random) {
    var data = MemoryTable.of("site:TEXT", "line:INT", "t", "n", "e");
    double size = Math.pow(10, random.nextInt(-1, 4));
    for (int i = 0, rows = random.nextInt(2, 1500); i < rows; i++) {
      int site = random.nextInt(4);
      double exposure = random.nextDouble(0.1, 3);
      double count =
          Math.floor(size * exposure * (site + 1) * random.nextDouble(2) + random.nextDouble());
      data.row(site == 0 ? null : "s" + site, random.nextInt(2), i * 0.25, count, exposure);
    }
    return data;
  }

  @Test
  void anySplitGivesTheTableOfOneBatch() {
    var random = new SplittableRandom(5);
    var learning =
        LearnerSettings.DEFAULT
            .groupedBy("site", "line")
            .timedBy(new TimeSettings("t", Repeats.FAIL, false, null));
    for (int trial = 0; trial < 96; trial++) {
      RatePrior prior =
          List.of(
                  GIVEN,
                  new RatePrior.Jeffreys(),
                  new RatePrior.Learned(),
                  new RatePrior.Automatic())
              .get(trial / 2 % 4);
      var settings =
          Runs.Counting.of("n", "e", prior, null, trial % 2 == 0 ? null : 20.0, learning);
      var data = history(random);
      MemoryTable continued = null;
      MemoryTable parts = null;
      for (int from = 0, to; from < data.size(); from = to) {
        to =
            Math.min(
                data.size(),
                from + (random.nextInt(3) == 0 ? random.nextInt(3) : random.nextInt(600)));
        continued = runs.counts(settings, data.slice(from, to), continued);
        var part = runs.counts(settings, data.slice(from, to), null);
        parts = parts == null ? part : parts.plus(part);
      }
      var whole = runs.counts(settings, data, null);
      boolean learned = whole.cell(0, "Prior Uncertainty") != null;
      double tolerance = learned || whole.number(0, "Dispersion Used") > 1 ? 1e-6 : 1e-12;
      continued.assertSameAs(whole, tolerance, TEXTS);
      runs.counts(settings, data.slice(0, 0), parts).assertSameAs(whole, tolerance, TEXTS);
    }
  }

  @Test
  void rescalingTheExposureOnlyRescalesTheResults() {
    var random = new SplittableRandom(6);
    for (int trial = 0; trial < 20; trial++) {
      var prior = trial % 2 == 0 ? new RatePrior.Jeffreys() : new RatePrior.Learned();
      var settings = Runs.Counting.of("n", "e", prior, null, null, BY_SITE);
      var data = history(random);
      double factor = Math.pow(10, random.nextDouble(-12, 12));
      var scaled =
          runs.counts(settings, data.with("e", e -> e * factor), null)
              .with("Variance", v -> v * factor * factor);
      for (String rate : List.of("Mean", "Lower", "Upper", "Median", "Mode", "SD")) {
        scaled = scaled.with(rate, v -> v * factor);
      }
      for (String exposure : List.of("Beta", "Prior Beta", "Exposure", "Typical Exposure")) {
        scaled = scaled.with(exposure, v -> v / factor);
      }
      scaled.assertSameAs(runs.counts(settings, data, null), 1e-9, TEXTS);
    }
  }

  @Test
  void halfLifeFadesTheDataAndNotThePrior() {
    var settings =
        Runs.Counting.of(
            "n",
            null,
            GIVEN,
            null,
            7.0,
            BY_SITE.timedBy(new TimeSettings("day", Repeats.FAIL, false, null)));
    var day = LocalDate.of(2026, 3, 1);
    var data =
        MemoryTable.of("site:TEXT", "day:DATE", "n")
            .row("A", day.plusDays(7), 6)
            .row("A", day, 8)
            .row("B", day.plusDays(14), 1);
    var posterior = runs.counts(settings, data, null);
    assertThat(posterior.numbers("Alpha")).containsExactly(2 + 2 + 3, 2 + 1);
    assertThat(posterior.numbers("Beta")).containsExactly(0.5 + 0.25 + 0.5, 0.5 + 1);
    assertThat(posterior.cell(0, "Last Time")).isEqualTo(day.plusDays(7));
    assertThat(posterior.cell(0, "As Of")).isEqualTo(day.plusDays(14));
    var untimed = Runs.Counting.of("n", null, GIVEN, null, null, BY_SITE);
    assertRefused(
        () -> runs.counts(settings, data, runs.counts(untimed, data, null)), "As Of", "age");
  }

  @Test
  void knownGroupsKeepTheirPriorAndNewOnesGetTheConfigured() {
    var first = runs.counts(PLAIN, table().row("A", 1, 1).row("B", 2, 1), null);
    var other = Runs.Counting.of("n", "e", new RatePrior.Given(10, 1), null, null, BY_SITE);
    assertThat(runs.counts(other, table().row("C", 3, 1).row("B", 4, 1), first).numbers("Alpha"))
        .containsExactly(3, 8, 13);
    var clash = first.plus(runs.counts(other, table().row("A", 1, 1), null));
    assertRefused(() -> runs.counts(PLAIN, table(), clash), "row 3", "another prior");
  }

  @Test
  void typedAndEditedAlphaAndBetaCount() {
    var typed =
        MemoryTable.of("site:TEXT", "Alpha:INT", "Beta:TEXT", "note:TEXT")
            .row("A", 30, "10", "mine");
    assertThat(runs.counts(PLAIN, table().row("A", 6, 2), typed).numbers("Mean"))
        .containsExactly(3);
    var fitted = runs.counts(PLAIN, table().row("A", 20, 4), null);
    var raised = runs.counts(PLAIN, table().row("A", 1, 1), fitted.with("Alpha", a -> 100));
    assertThat(List.of(raised.number(0, "Alpha"), raised.number(0, "Events")))
        .containsExactly(101.0, 21.0);
    var lowered =
        runs.counts(
            PLAIN, table().row("A", 1, 1), fitted.with("Alpha", a -> 4).with("Beta", b -> 1));
    assertClose(lowered.number(0, "Mean"), 2.5, 1e-15);
    var learned = Runs.Counting.of("n", "e", new RatePrior.Learned(), null, null, BY_SITE);
    assertRefused(() -> runs.counts(learned, table(), typed), "learned prior would discard");
    assertRefused(
        () -> runs.counts(PLAIN, table(), fitted.with("Beta", b -> -1)), "'Beta'", "negative");
  }

  @Test
  void anEmptyTableMeansNoneAndAWrongOneIsRefused() {
    var data = table().row("A", 1, 1);
    var alone = runs.counts(PLAIN, data, null);
    runs.counts(PLAIN, data, MemoryTable.of()).assertSameAs(alone, 0);
    runs.counts(PLAIN, data, table()).assertSameAs(alone, 0);
    runs.counts(PLAIN, data, alone.slice(0, 0)).assertSameAs(alone, 0);
    assertRefused(
        () -> runs.counts(PLAIN, data, MemoryTable.of("Service unavailable:TEXT")), "not one");
    assertRefused(() -> runs.counts(PLAIN, data, data), "not one", "Alpha");
    var line =
        new PolynomialSettings(
            List.of("e"), "n", null, Degree.DEFAULT, new CoefficientPrior.Automatic());
    var curve = runs.regression(line, table().row("A", 1, 1).row("A", 3, 2)).first();
    assertRefused(() -> runs.counts(PLAIN, data, curve), "comes from Bayesian Polynomial");
    var ungrouped = Runs.Counting.of("n", "e", GIVEN, null, null, LearnerSettings.DEFAULT);
    assertRefused(() -> runs.counts(ungrouped, data, alone), "group columns", "'site'");
    assertRefused(
        () -> runs.counts(PLAIN, data, runs.counts(ungrouped, data, null)),
        "group columns",
        "'site'");
  }
}
