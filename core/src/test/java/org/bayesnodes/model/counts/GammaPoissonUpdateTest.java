package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;

class GammaPoissonUpdateTest {
  private static final RatePrior JEFFREYS = new RatePrior.Jeffreys();
  private static final RatePrior LEARNED = new RatePrior.Learned();
  private static final LearnerSettings BY_SITE = LearnerSettings.DEFAULT.groupedBy("site");
  private final Runs runs = new Runs();

  private static Runs.Counting settings(RatePrior prior, LearnerSettings learning) {
    return Runs.Counting.of("n", "e", prior, null, null, learning);
  }

  private static MemoryTable table() {
    return MemoryTable.of("site:TEXT", "n", "e");
  }

  private static MemoryTable textbook() {
    return table().row("A", 2, 1).row("A", 3, 1).row("A", 0, 1).row("A", 4, 1).row("A", 1, 1);
  }

  @Test
  void textbookExample() {
    var settings =
        Runs.Counting.of(
            "n",
            null,
            new RatePrior.Given(15, 2),
            5.101442513393315,
            null,
            LearnerSettings.DEFAULT);
    var posterior = runs.counts(settings, textbook(), null);
    assertThat(posterior.schema().names())
        .containsExactly(
            "Mean",
            "Lower",
            "Upper",
            "Median",
            "Mode",
            "SD",
            "Variance",
            "Alpha",
            "Beta",
            "Prior Alpha",
            "Prior Beta",
            "Credibility",
            "Events",
            "Exposure",
            "Rows",
            "Log Evidence",
            "Dispersion",
            "P(Above Threshold)",
            "Dispersion Used",
            "Typical Exposure",
            "Dispersion Power",
            "Prior Uncertainty",
            "New Group",
            "Scatter",
            "Model");
    // Quantiles and evidence from mpmath; the rest by hand.
    double[] expected = {
      25.0 / 7,
      2.311240263975618,
      5.101442513393315,
      3.5239240524269166,
      24.0 / 7,
      5.0 / 7,
      25.0 / 49,
      25,
      7,
      15,
      2,
      5.0 / 7,
      10,
      5,
      5,
      -14.319998282745962,
      1.25,
      0.025,
      1
    };
    for (int c = 0; c < expected.length; c++) {
      assertClose(posterior.number(0, posterior.schema().column(c).name()), expected[c], 1e-14);
    }
    assertThat(runs.warnings).isEmpty();
    assertThat(runs.figure.get()).isInstanceOf(Figure.OneEstimate.class);
  }

  @Test
  void everyWayToStateAPriorAgrees() {
    for (var prior :
        List.of(
            RatePrior.Given.ofScale(25, 1.0 / 7),
            RatePrior.Given.ofMoments(25.0 / 7, 5.0 / 7),
            RatePrior.Given.ofInterval(2.311240263975618, 5.101442513393315))) {
      assertClose(prior.shape(), 25, 1e-13);
      assertClose(prior.rate(), 7, 1e-13);
    }
    assertRefused(() -> RatePrior.Given.ofInterval(2, 2), "upper bound");
    assertRefused(() -> new RatePrior.Given(Double.NaN, 1), "shape", "NaN");
  }

  @Test
  void jeffreysHasNoEvidence() {
    var posterior = runs.counts(settings(JEFFREYS, BY_SITE), table().row("A", 0, 1e6), null);
    assertClose(posterior.number(0, "Lower"), 4.910345585876279e-10, 1e-14);
    assertThat(posterior.cell(0, "Log Evidence")).isNull();
    assertThat(posterior.cell(0, "Dispersion")).isNull();
  }

  @Test
  void hugeCountsKeepTheirDigits() {
    var data = table().row("A", 1_000_001_000_000L, 1).row("A", 999_999_000_001L, 1);
    var posterior = runs.counts(settings(new RatePrior.Given(1, 1e-12), BY_SITE), data, null);
    assertThat(posterior.number(0, "Events")).isEqualTo(2_000_000_000_001.0);
    assertClose(
        posterior.number(0, "Dispersion"), 1999999.0 * 1999999 / 2_000_000_000_001.0, 1e-14);
    assertClose(posterior.number(0, "Log Evidence"), -44.71204279737801, 1e-14); // mpmath
  }

  @Test
  void manySmallExposuresAddUpExactly() {
    var data = table();
    IntStream.range(0, 100_000).forEach(i -> data.row("A", i % 3, 0.1));
    assertClose(
        runs.counts(settings(JEFFREYS, BY_SITE), data, null).number(0, "Exposure"), 10_000, 1e-14);
  }

  @Test
  void badValuesAreNamed() {
    var settings = settings(JEFFREYS, BY_SITE);
    assertRefused(
        () -> runs.counts(settings, textbook().row("A", -1, 1), null),
        "'n'",
        "row 6",
        "-1",
        "negative");
    assertRefused(() -> runs.counts(settings, textbook().row("A", 2.5, 1), null), "2.5", "whole");
    assertRefused(() -> runs.counts(settings, textbook().row("A", 1, -2), null), "'e'", "negative");
    assertRefused(() -> runs.counts(settings, textbook().row("A", 1, 0), null), "without exposure");
    assertRefused(() -> runs.counts(settings, textbook().row("A", 1, 1 / 0.0), null), "infinite");
    assertRefused(() -> runs.counts(settings, textbook().row("A", 1e17, 1), null), "limit");
    assertRefused(
        () -> runs.counts(settings, MemoryTable.of("site:TEXT", "n:TEXT", "e"), null),
        "'n'",
        "text");
    assertRefused(() -> runs.counts(settings, MemoryTable.of(), null), "'n'", "not in the table");
  }

  @Test
  void theFirstBadRowOfALongTableIsTheOneNamed() {
    var data = table();
    IntStream.rangeClosed(1, 80_000).forEach(row -> data.row("A", row % 30_000 == 0 ? -1 : 1, 1));
    assertRefused(() -> runs.counts(settings(JEFFREYS, BY_SITE), data, null), "row 30000,");
    assertRefused(
        () -> runs.counts(settings(JEFFREYS, BY_SITE), data.slice(0, 30_000), null), "row 30000,");
  }

  @Test
  void missingValuesAreSkippedOrRefused() {
    var data = textbook().row("B", null, 1).row("A", 1, Double.NaN).row(null, 7, 1);
    var posterior = runs.counts(settings(JEFFREYS, BY_SITE), data, null);
    assertThat(posterior.numbers("Events")).containsExactly(10, 0, 7);
    assertThat(posterior.cell(1, "Mean")).isNull();
    assertThat(posterior.cell(2, "site")).isNull();
    assertThat(runs.warnings)
        .hasSize(2)
        .anyMatch(w -> w.contains("Skipped 2 rows"))
        .anyMatch(w -> w.contains("group 'B'"));
    var strict = new LearnerSettings(List.of(), null, MissingValues.FAIL, 0.95);
    assertRefused(() -> runs.counts(settings(JEFFREYS, strict), data, null), "row 6", "missing");
    assertRefused(
        () -> runs.counts(settings(JEFFREYS, LearnerSettings.DEFAULT), table(), null),
        "No estimate");
  }

  @Test
  void learnedPriorMaximisesTheEvidence() {
    var data =
        table()
            .row("a", 3, 20)
            .row("b", 0, 4.5)
            .row("c", 17, 31)
            .row("d", 9, 2.25)
            .row("e", 120, 88)
            .row("f", 1, 12);
    var posterior = runs.counts(settings(LEARNED, BY_SITE), data, null);
    assertClose(posterior.number(0, "Prior Alpha"), 0.5841408573050915, 1e-11); // mpmath
    assertClose(posterior.number(0, "Prior Beta"), 0.6178919135899593, 1e-11);
  }

  @Test
  void learnedPriorWithLittleToLearnFrom() {
    var settings = settings(LEARNED, BY_SITE);
    var one = runs.counts(settings, textbook(), null);
    assertClose(one.number(0, "Mean"), 2, 1e-14);
    assertThat(one.number(0, "Credibility")).isGreaterThan(0.95);
    var zeros = runs.counts(settings, table().row("A", 0, 1).row("B", 0, 4), null);
    assertThat(zeros.numbers("Mean")).containsExactly(0.5, 0.125);
    assertThat(runs.warnings)
        .hasSize(2)
        .anyMatch(w -> w.contains("only one group"))
        .anyMatch(w -> w.contains("no events"));
    var two = runs.counts(settings, table().row("A", 2, 10).row("B", 40, 10), null);
    assertThat(two.number(0, "Mean")).isBetween(0.2, 0.4);
    assertThat(two.number(1, "Mean")).isBetween(3.7, 4.0);

    var alike = table();
    IntStream.range(0, 30).forEach(i -> alike.row("g" + i, 20, 10));
    var capped = runs.counts(settings, alike, null);
    assertClose(capped.number(0, "Prior Beta"), 300, 1e-14);
    var pooled = runs.counts(settings(JEFFREYS, LearnerSettings.DEFAULT), alike, null);
    double widened = pooled.number(0, "Variance") * capped.number(0, "Prior Uncertainty");
    assertClose(capped.number(0, "Variance"), widened, 0.04);
    assertThat(capped.number(0, "Prior Uncertainty")).isBetween(1.5, 5.0);
  }
}
