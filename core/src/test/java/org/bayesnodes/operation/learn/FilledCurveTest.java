package org.bayesnodes.operation.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.rateregression.RateRegression;
import org.junit.jupiter.api.Test;

/** Rate regression on a log that has no row for a quiet day. */
class FilledCurveTest {
  private static final LocalDate START = LocalDate.of(2026, 1, 1);
  private static final LearnerSettings TIMED =
      LearnerSettings.DEFAULT
          .groupedBy("site")
          .timedBy(new TimeSettings("day", Repeats.FAIL, false, null));
  private static final LearnerSettings FILLING = TIMED.fillingDays(true);

  private final Runs runs = new Runs();

  private static Learner<?> on(String... predictors) {
    return RateRegression.learner(
        new CurveSettings(new Variables(List.of(predictors), "n", null), Seasons.NONE));
  }

  private static MemoryTable table() {
    return MemoryTable.of("site:TEXT", "day:DATE", "n");
  }

  /** The same number of events on every {@code step}th day, each in a row of its own. */
  private static MemoryTable log(String site, int from, int to, int step, int events) {
    MemoryTable log = table();
    for (int day = from; day < to; day += step) {
      for (int i = 0; i < events; i++) {
        log.row(site, START.plusDays(day), 1);
      }
    }
    return log;
  }

  private MemoryTable fill(MemoryTable data, MemoryTable previous) {
    return runs.learn(
        on("day"),
        FILLING,
        data,
        previous == null ? new MemoryTable(new Schema(List.of())) : previous);
  }

  @Test
  void aLogGivesWhatItsDailyTotalsGiveInOneRunOrTwo() {
    MemoryTable daily = table();
    for (int day = 0; day <= 100; day++) {
      daily.row("A", START.plusDays(day), day % 4 == 0 ? 2 : 0);
    }
    MemoryTable expected = runs.predict(runs.learn(on("day"), TIMED, daily, null), daily);
    Runs.assertClose(expected.number(50, "Prediction"), 0.5, 0.15);
    runs.predict(fill(log("A", 0, 101, 4, 2), null), daily).assertSameAs(expected, 1e-6);
    MemoryTable continued = fill(log("A", 52, 101, 4, 2), fill(log("A", 0, 52, 4, 2), null));
    runs.predict(continued, daily).assertSameAs(expected, 1e-6);
  }

  @Test
  void absentGroupsGetZerosAndUnknownDaysGetNone() {
    MemoryTable first = fill(log("old", 0, 40, 1, 3).plus(log("absent", 0, 40, 8, 1)), null);
    MemoryTable joined =
        log("old", 70, 71, 1, 3).plus(log("new", 70, 71, 1, 3)).plus(log("slow", 70, 71, 1, 1));
    MemoryTable second = fill(joined, first);
    assertThat(second.numbers("Rows")).containsExactly(41, 41, 1, 1);
    MemoryTable third = fill(log("old", 71, 80, 1, 3).plus(log("new", 71, 80, 1, 3)), second);
    assertThat(third.numbers("Rows")).containsExactly(50, 50, 10, 50);
    assertThat(fill(table(), third).numbers("Rows")).containsExactly(50, 50, 10, 50);
  }

  @Test
  void noDayIsFilledTwice() {
    MemoryTable first = fill(log("A", 0, 20, 1, 1).plus(log("B", 0, 10, 3, 1)), null);
    assertRefused(() -> fill(log("B", 15, 16, 1, 1), first), "all of 2026-01-16", "'B'");
    MemoryTable overlapping = first.plus(fill(log("A", 19, 30, 1, 1), null));
    assertRefused(() -> fill(table(), overlapping), "count twice");
    MemoryTable apart = first.plus(fill(log("A", 21, 30, 1, 1), null));
    assertThat(fill(table(), apart).numbers("Rows")).containsExactly(30, 30);
  }

  @Test
  void whatAQuietDayDoesNotTellIsRefused() {
    MemoryTable data = log("A", 0, 20, 2, 1);
    assertRefused(
        () -> runs.learn(on("day", "site"), FILLING.groupedBy(), data, null), "what 'site' was");
    assertRefused(
        () -> runs.learn(on("day"), LearnerSettings.DEFAULT.fillingDays(true), data, null),
        "time column");
  }

  @Test
  void withoutTheSettingGapsAreReportedEvenWithoutATimeColumn() {
    for (LearnerSettings settings : List.of(TIMED, LearnerSettings.DEFAULT)) {
      runs.warnings.clear();
      runs.learn(on("day"), settings, log("A", 0, 40, 3, 1), null);
      assertThat(runs.warnings).anyMatch(warning -> warning.contains("--fill-days"));
    }
  }
}
