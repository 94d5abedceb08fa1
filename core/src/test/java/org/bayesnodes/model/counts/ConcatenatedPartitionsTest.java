package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The nodes that use a posterior make of its partitions what the learner makes of them. */
class ConcatenatedPartitionsTest {
  private final Runs runs = new Runs();
  private final MemoryTable data = MemoryTable.of("site:TEXT", "day", "n", "hours");

  /** Some sites occur only early and some only late, so no partition has five that are alike. */
  ConcatenatedPartitionsTest() {
    var draws = new Draws(5);
    for (int day = 0; day < 60; day++) {
      for (int site = day / 20; site < 4 + day / 12; site++) {
        double hours = 1 + (day + site) % 3;
        data.row("site " + site, day, draws.lumpy((1 + site) * hours, 4), hours);
      }
    }
  }

  private static Runs.Counting settings(
      String prior, DispersionChoice dispersion, Double halfLife) {
    RatePrior chosen =
        switch (prior) {
          case "automatic" -> new RatePrior.Automatic();
          case "learned" -> new RatePrior.Learned();
          case "jeffreys" -> new RatePrior.Jeffreys();
          default -> new RatePrior.Given(2, 1);
        };
    return new Runs.Counting(
        new CountSettings("n", "hours", chosen, null, dispersion, false),
        LearnerSettings.DEFAULT
            .groupedBy("site")
            .timedBy(new TimeSettings("day", Repeats.FAIL, false, halfLife)));
  }

  private MemoryTable partitions(Runs.Counting settings) {
    return runs.counts(settings, data.slice(0, 30), null)
        .plus(runs.counts(settings, data.slice(30, 200), null))
        .plus(runs.counts(settings, data.slice(200, data.size()), null));
  }

  @ParameterizedTest
  @CsvSource({
    "automatic, AUTOMATIC,",
    "automatic, AUTOMATIC, 10",
    "automatic, NONE,",
    "learned, AUTOMATIC,",
    "learned, NONE, 10",
    "jeffreys, AUTOMATIC, 10",
    "given, AUTOMATIC,",
    "given, NONE,"
  })
  void predictorGridAndCompareGiveWhatTheLearnersMergeGives(
      String prior, DispersionChoice dispersion, Double halfLife) {
    var settings = settings(prior, dispersion, halfLife);
    var parts = partitions(settings);
    var merged = runs.counts(settings, data.slice(0, 0), parts);
    var rows = data.plus(data.slice(0, 0).row("new", 60, 3, 2));

    runs.predict(parts, rows).assertSameAs(runs.predict(merged, rows), 1e-12);
    runs.warnings.clear();
    runs.grid(GridSettings.DEFAULT, parts, null)
        .first()
        .assertSameAs(runs.grid(GridSettings.DEFAULT, merged, null).first(), 1e-12);
    runs.compare(CompareSettings.DEFAULT, parts)
        .assertSameAs(runs.compare(CompareSettings.DEFAULT, merged), 1e-9);
    assertThat(runs.warnings).hasSize(2).allMatch(text -> text.contains("merged into one model"));
  }

  @Test
  void aMergeThatLacksAColumnIsRefused() {
    var parts = partitions(settings("automatic", DispersionChoice.AUTOMATIC, null));
    for (String lost : List.of("Dispersion", "Model")) {
      assertRefused(() -> runs.predict(parts.without(lost), data), "'" + lost + "'");
    }
  }
}
