package org.bayesnodes.model.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertRefused;
import static org.bayesnodes.model.counts.ContinuingCountsTest.TEXTS;

import java.time.LocalDate;
import java.util.function.IntFunction;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.operation.learn.LearnerSettings;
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

    MemoryTable[] byMonth = {table(), table(), table(), table()};
    for (int day = 0; day < 120; day++) {
      for (String site : new String[] {"A", "B", "late"}) {
        double count = site.equals("late") && day < 70 ? 0 : draws.lumpy(0.7, 4);
        count += day == 0 || day == 119 ? (site.equals("late") ? 0 : 1) : 0;
        daily.row(site, START.plusDays(day), count);
        for (int i = 0; i < count; i++) {
          log.row(site, START.plusDays(day), 1);

          byMonth[day / 30].row(site, START.plusDays(day), 1);
        }
      }
    }
    var filling = settings(null, true, halfLife);
    var whole = runs.counts(filling, log, null);
    String[] differing = {"Model", "Scatter", "Last Time", "Period Sums"};
    var fromTotals = runs.counts(settings("n", false, halfLife), daily, null);
    whole.without(differing).assertSameAs(fromTotals.without(differing), 1e-9);
    assertThat(whole.number(0, "Dispersion Used")).isGreaterThan(2);

    MemoryTable continued = null;
    for (MemoryTable month : byMonth) {
      continued = runs.counts(filling, month, continued);
    }
    continued.assertSameAs(whole, 1e-9, TEXTS);
    // Each partition ends in the middle of a day, and they come in no order.
    var parts = whole.slice(0, 0);
    int size = log.size();
    for (int quarter : new int[] {2, 0, 3, 1}) {
      parts =
          parts.plus(
              runs.counts(filling, log.slice(quarter * size / 4, (quarter + 1) * size / 4), null));
    }
    runs.counts(filling, table(), parts).assertSameAs(whole, 1e-9, TEXTS);
    runs.predict(parts, daily).assertSameAs(runs.predict(whole, daily), 1e-9);
    assertThat(runs.warnings).singleElement().asString().contains("merged into one model");
  }

  private static MemoryTable everyDay(String site, int from, int to) {
    var rows = table();
    for (int day = from; day < to; day++) {
      rows.row(site, START.plusDays(day), 10);
    }
    return rows;
  }

  @Test
  void aShopCountsFromItsOpeningAndASlowItemCountsAllYear() {
    var filling = settings("n", true, null);
    var oneOrder = table().row("slow", START.plusDays(335), 50);
    var year = everyDay("old", 0, 365).plus(everyDay("new", 335, 365)).plus(oneOrder);
    var whole = runs.counts(filling, year, null);
    assertThat(whole.numbers("Exposure")).containsExactly(365, 30, 365);
    assertThat(runs.warnings).singleElement().asString().contains("1 group", "later opening");

    runs.warnings.clear();
    var nightly = runs.counts(filling, everyDay("old", 0, 335), null);
    for (int day = 335; day < 365; day++) {
      var night = everyDay("old", day, day + 1).plus(everyDay("new", day, day + 1));
      nightly = runs.counts(filling, day == 335 ? night.plus(oneOrder) : night, nightly);
    }
    assertThat(nightly.numbers("Exposure")).containsExactly(365, 30, 365);
    assertThat(nightly.number(1, "Dispersion")).isCloseTo(0, within(1e-9));
    assertThat(runs.warnings).hasSize(1);

    var saidToBeOpen = runs.counts(filling, table().row("new", START, 0).plus(year), null);
    assertThat(runs.counts(filling, table(), saidToBeOpen).number(0, "Exposure")).isEqualTo(365);
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(doubles = 25)
  void nightsThatWereMissedAreNoZeros(Double halfLife) {
    var filling = settings("n", true, halfLife);
    var first = runs.counts(filling, everyDay("A", 0, 15), null);
    var resumed = runs.counts(filling, everyDay("A", 45, 60), first);
    assertThat(resumed.number(0, "Rows")).isEqualTo(30);
    Runs.assertClose(resumed.number(0, "Events") / resumed.number(0, "Exposure"), 10, 1e-12);
    var next = runs.counts(filling, everyDay("A", 60, 61), resumed);
    assertThat(runs.warnings)
        .singleElement()
        .asString()
        .contains("30 days from 2026-01-16 to 2026-02-14");

    var missed = runs.counts(filling, everyDay("A", 15, 45), null);
    assertThat(runs.counts(filling, table(), next.plus(missed)).number(0, "Rows")).isEqualTo(61);
  }

  @Test
  void weekendsAndTheSilencesOfASparseLogAreZeros() {
    var filling = settings("n", true, null);
    MemoryTable weekdays = null;
    for (int monday = 0; monday < 140; monday += 7) {
      weekdays = runs.counts(filling, everyDay("A", monday, monday + 5), weekdays);
    }
    assertThat(weekdays.number(0, "Exposure")).isEqualTo(138);
    MemoryTable sparse = null;
    for (int day : new int[] {0, 9, 12, 30, 41, 75, 77, 90}) {
      sparse = runs.counts(filling, everyDay("A", day, day + 1), sparse);
    }
    assertThat(sparse.number(0, "Exposure")).isEqualTo(91);
    assertThat(runs.warnings).isEmpty();
  }

  /** Lumpy events at all hours, in order. */
  private static MemoryTable hourlyLog(int days) {
    var draws = new Draws(3);
    var log = MemoryTable.of("site:TEXT", "day:TEXT");
    for (int day = 0; day < days; day++) {
      int count = 1 + (int) draws.lumpy(6, 8);
      for (int i = 0; i < count; i++) {
        log.row("A", START.plusDays(day).atStartOfDay().plusMinutes(i * 1440L / count).toString());
      }
    }
    return log;
  }

  private static MemoryTable everyOther(MemoryTable log, int first) {
    var half = log.slice(0, 0);
    for (int row = first; row < log.size(); row += 2) {
      half.row(log.cell(row, "site"), log.cell(row, "day"));
    }
    return half;
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(doubles = 25)
  void runsThatEndInTheMiddleOfADayGiveWhatOneRunGives(Double halfLife) {
    var log = hourlyLog(50);
    var filling = settings(null, true, halfLife);
    MemoryTable continued = null;
    for (int from = 0; from < log.size(); from += 5) {
      continued = runs.counts(filling, log.slice(from, Math.min(log.size(), from + 5)), continued);
    }
    continued.assertSameAs(runs.counts(filling, log, null), 1e-9, TEXTS);
    assertThat(continued.number(0, "Dispersion Used")).isGreaterThan(3);
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void partitionsMayShareTheDaysThatTheyRemember() {
    var filling = settings(null, true, null);
    var log = hourlyLog(32);
    var parts =
        runs.counts(filling, everyOther(log, 0), null)
            .plus(runs.counts(filling, everyOther(log, 1), null));
    runs.counts(filling, log.slice(0, 0), parts)
        .assertSameAs(runs.counts(filling, log, null), 1e-9, TEXTS);
  }

  @Test
  void partitionsThatMayShareForgottenDaysAreRefusedAndSuchLateRowsAreReported() {
    var filling = settings(null, true, null);
    var log = hourlyLog(80);
    var even = runs.counts(filling, everyOther(log, 0), null);
    var parts = even.plus(runs.counts(filling, everyOther(log, 1), null));
    assertRefused(() -> runs.counts(filling, log.slice(0, 0), parts), "parts of one day");
    assertRefused(() -> runs.predict(parts, log), "parts of one day");

    var late =
        new Runs.Counting(
            filling.model(),
            filling.learning().timedBy(new TimeSettings("day", Repeats.ACCEPT, false, null)));
    runs.counts(late, log.slice(log.size() - 40, log.size()), even);
    assertThat(runs.warnings).isEmpty();
    assertThat(runs.counts(late, everyOther(log, 1), even).number(0, "Events"))
        .isEqualTo(log.size());
    assertThat(runs.warnings).singleElement().asString().contains("1 group", "late rows");

    var poisson =
        new Runs.Counting(
            new CountSettings(
                null, null, new RatePrior.Given(1, 2), null, DispersionChoice.NONE, true),
            filling.learning());
    var halves =
        runs.counts(poisson, everyOther(log, 0), null)
            .plus(runs.counts(poisson, everyOther(log, 1), null));
    assertThat(runs.counts(poisson, log.slice(0, 0), halves).number(0, "Beta")).isEqualTo(82);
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
