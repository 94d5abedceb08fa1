package org.bayesnodes.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.counts.ContinuingCountsTest.TEXTS;
import static org.bayesnodes.run.Runs.assertRefused;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.bayesnodes.conjugate.DispersionChoice;
import org.bayesnodes.learning.LearnerSettings;
import org.bayesnodes.run.Runs;
import org.bayesnodes.table.MemoryTable;
import org.bayesnodes.time.Repeats;
import org.bayesnodes.time.TimeSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilledDaysTest {
  private static final LocalDate START = LocalDate.of(2026, 1, 1);

  private final Runs runs = new Runs();

  private static Runs.Counting settings(String count, boolean fill, Double halfLife) {
    var prior = new RatePrior.Given(1, 2);
    return new Runs.Counting(
        new CountSettings(count, null, prior, null, DispersionChoice.AUTOMATIC, fill),
        LearnerSettings.DEFAULT
            .groupedBy("site")
            .timedBy(new TimeSettings("day", Repeats.FAIL, false, halfLife)));
  }

  private static MemoryTable table() {
    return MemoryTable.of("site:TEXT", "day:DATE", "n");
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(doubles = 25)
  void aLogOfEventsGivesWhatItsDailyTotalsGiveHoweverItIsSplit(Double halfLife) {
    var draws = new Draws(8);
    var daily = table();
    var log = table();
    MemoryTable[] byThirdDay = {table(), table(), table()};
    MemoryTable[] byMonth = {table(), table(), table(), table()};
    for (int day = 0; day < 120; day++) {
      for (String site : new String[] {"A", "B", "late"}) {
        double count = site.equals("late") && day < 70 ? 0 : draws.lumpy(0.7, 4);
        count += day == 0 || day == 119 ? (site.equals("late") ? 0 : 1) : 0;
        daily.row(site, START.plusDays(day), count);
        for (int i = 0; i < count; i++) {
          log.row(site, START.plusDays(day), 1);
          byThirdDay[day % 3].row(site, START.plusDays(day), 1);
          byMonth[day / 30].row(site, START.plusDays(day), 1);
        }
      }
    }
    var filling = settings(null, true, halfLife);
    var whole = runs.counts(filling, log, null);
    var columns = new ArrayList<>(whole.schema().names());
    columns.removeAll(List.of("Model", "Scatter", "Last Time"));
    var fromTotals = runs.counts(settings("n", false, halfLife), daily, null);
    whole.select(columns).assertSameAs(fromTotals.select(columns), 1e-9);
    assertThat(whole.number(0, "Dispersion Used")).isGreaterThan(2);

    MemoryTable continued = null;
    for (MemoryTable month : byMonth) {
      continued = runs.counts(filling, month, continued);
    }
    continued.assertSameAs(whole, 1e-9, TEXTS);
    var parts = whole.slice(0, 0);
    for (MemoryTable part : byThirdDay) {
      parts = parts.plus(runs.counts(filling, part, null));
    }
    runs.counts(filling, table(), parts).assertSameAs(whole, 1e-9, TEXTS);
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void timesOfDayFallOnTheirDays() {
    var log =
        MemoryTable.of("site:TEXT", "day:TEXT")
            .row("A", "2026-03-04T00:10+09:00")
            .row("A", "2026-03-01T23:50+09:00")
            .row("A", "2026-03-04T18:00+09:00");
    var posterior = runs.counts(settings(null, true, null), log, null);
    assertThat(posterior.number(0, "Exposure")).isEqualTo(4);
    // The days have 1, 0, 0 and 2 events.
    Runs.assertClose(posterior.number(0, "Dispersion"), 2.75 / 3 / 0.75, 1e-14);
  }

  @Test
  void filledDaysAndRowsDoNotMix() {
    var first = table().row("A", START, 1);
    var second = table().row("A", START.plusDays(3), 1);
    var filling = settings("n", true, null);
    var plain = settings("n", false, null);
    assertRefused(() -> runs.counts(plain, second, runs.counts(filling, first, null)), "filled in");
    assertRefused(() -> runs.counts(filling, second, runs.counts(plain, first, null)), "filled in");
    var typed = MemoryTable.of("site:TEXT", "Alpha", "Beta").row("A", 3, 10);
    assertThat(runs.counts(filling, first.plus(second), typed).number(0, "Beta")).isEqualTo(14);
    assertRefused(() -> settings(null, false, null), "column of counts");
    assertRefused(
        () -> runs.counts(new Runs.Counting(filling.model(), LearnerSettings.DEFAULT), first, null),
        "time column");
  }

  private boolean warns(IntFunction<LocalDate> date, int leastCount) {
    var data = table();
    for (int i = 0; i < 30; i++) {
      data.row("A", date.apply(i), leastCount + i % 2);
    }
    runs.warnings.clear();
    runs.counts(settings("n", false, null), data, null);
    return runs.warnings.stream().anyMatch(warning -> warning.contains("--fill-days"));
  }

  @Test
  void gapsWithoutAZeroAreReported() {
    assertThat(warns(i -> START.plusDays(i * 3 / 2), 1)).isTrue();
    assertThat(warns(i -> START.plusDays(i * 3 / 2), 0)).isFalse();
    assertThat(warns(START::plusDays, 1)).isFalse();
    assertThat(warns(START::plusWeeks, 1)).isFalse();
    assertThat(warns(START::plusMonths, 1)).isFalse();
    assertThat(warns(START::plusYears, 1)).isFalse();
  }
}
