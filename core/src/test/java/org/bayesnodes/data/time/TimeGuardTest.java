package org.bayesnodes.data.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TimeGuardTest {
  private static final LocalDate START = LocalDate.of(2025, 1, 1);

  private final Runs runs = new Runs();

  private MemoryTable update(
      Repeats repeats, boolean jumps, Double halfLife, MemoryTable data, MemoryTable previous) {
    var learning = LearnerSettings.DEFAULT.timedBy(new TimeSettings("t", repeats, jumps, halfLife));
    return runs.counts(
        Runs.Counting.of("n", null, new RatePrior.Given(2, 1), null, null, learning),
        data,
        previous);
  }

  private MemoryTable update(Double halfLife, MemoryTable data, MemoryTable previous) {
    return update(Repeats.FAIL, false, halfLife, data, previous);
  }

  /** A row every {@code step} days. */
  private static MemoryTable days(LocalDate first, int rows, int step) {
    var table = MemoryTable.of("t:DATE", "n");
    for (int i = 0; i < rows; i++) {
      table.row(first.plusDays((long) i * step), 5);
    }
    return table;
  }

  @Test
  void aMistypedYearIsRefusedWhereverItStands() {
    for (Double halfLife : new Double[] {null, 7.0, 365.0}) {
      var history = update(halfLife, days(START, 60, 1), null);
      for (int years : new int[] {1, 27, 900}) {
        var typo = days(START.plusDays(61).plusYears(years), 1, 1);
        String year = String.valueOf(2025 + years);
        assertRefused(() -> update(halfLife, typo, history), "row 1", year, "jumps in time");
        assertRefused(
            () -> update(Repeats.SKIP, false, halfLife, days(START, 61, 1).plus(typo), history),
            "row 62",
            year);
        assertRefused(
            () -> update(halfLife, days(START, 60, 1).plus(typo).shuffled(years), null), year);
        assertThat(update(Repeats.FAIL, true, halfLife, typo, history).number(0, "Rows"))
            .isEqualTo(61);
      }
    }
  }

  @Test
  void plainNumbersJumpOnlyAgainstAHalfLife() {
    var data = MemoryTable.of("t:INT", "n").row(2023, 1).row(2024, 1).row(2205, 1);
    assertRefused(() -> update(3.0, data, null), "2205");
    assertThat(update(null, data, null).number(0, "Rows")).isEqualTo(3);
  }

  /** The table with its dates written as 20250131, in a column of this type. */
  private static MemoryTable inDigits(MemoryTable table, ColumnType type) {
    return table.with(
        "t",
        type,
        date -> {
          String digits = ((LocalDate) date).format(DateTimeFormatter.BASIC_ISO_DATE);
          return type == ColumnType.TEXT
              ? digits
              : CellTypes.convert(Integer.valueOf(digits), type);
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"INT", "LONG", "TEXT"})
  void digitsFadeAndGuardAsTheirDatesDo(ColumnType type) {
    var dated = MemoryTable.of("t:DATE", "n");
    for (int i = 0; i < 60; i++) {
      dated.row(START.plusDays(i - 20), 3 + i % 4);
    }
    var digits = inDigits(dated, type);
    var history = update(7.0, digits.slice(0, 25), null);
    var whole = update(7.0, digits.slice(25, 60), history);
    var expected = update(7.0, dated.slice(25, 60), update(7.0, dated.slice(0, 25), null));

    whole
        .without("Last Time", "As Of")
        .assertSameAs(expected.without("Last Time", "As Of"), 1e-12, "Model");
    assertThat(whole.cell(0, "Last Time"))
        .hasToString(type == ColumnType.TEXT ? "2025-02-09" : "20250209");
    assertThat(runs.warnings).isEmpty();
    assertRefused(() -> update(7.0, digits.slice(24, 30), history), "already counted");
    var typo = inDigits(days(START.plusYears(27), 1, 1), type);
    assertRefused(() -> update(7.0, typo, history), "jumps in time");
  }

  @Test
  void aCounterThatPassesThroughDatesStaysANumber() {
    var counter = MemoryTable.of("t:INT", "n");
    for (int i = 0; i < 40; i++) {
      counter.row(20_250_101 + i, 5);
    }
    assertThat(update(null, counter, null).cell(0, "Last Time")).isEqualTo(20_250_140);
  }

  @Test
  void aHistoryOfNumbersKeepsThemAndSaysSoWhereDistancesMatter() {
    var history = update(70.0, MemoryTable.of("t:DOUBLE", "n").row(20_250_131.0, 4), null);
    var next = update(70.0, MemoryTable.of("t:INT", "n").row(20_250_201, 1), history);
    assertClose(next.number(0, "Events"), 3, 1e-12);
    assertThat(runs.warnings).singleElement().asString().contains("plain numbers");
  }

  @Test
  void slowSeriesPausesAndOldRowsAreNoJumps() {
    for (int step : new int[] {1, 7, 30, 91, 365, 3653}) {
      MemoryTable posterior = null;
      for (int night = 0; night < 5; night++) {
        posterior = update(null, days(START.plusDays((long) night * step), 1, 1), posterior);
      }
      assertThat(posterior.number(0, "Rows")).isEqualTo(5);
    }
    var summer = update(30.0, days(START, 90, 1), null);
    assertThat(update(30.0, days(START.plusYears(1), 90, 1), summer).number(0, "Rows"))
        .isEqualTo(180);
    var campaigns =
        days(START.minusYears(20), 1, 1)
            .plus(days(START, 30, 1))
            .plus(days(START.plusYears(4), 30, 1));
    assertThat(update(null, campaigns, null).number(0, "Rows")).isEqualTo(61);
  }

  @Test
  void continuingNeedsTheSameHalfLife() {
    var faded = update(30.0, days(START, 3, 1), null);
    var later = days(START.plusDays(3), 1, 1);
    assertRefused(() -> update(null, later, faded), "half-life of 30", "not set");
    assertRefused(() -> update(60.0, later, faded), "half-life of 30", "is 60");
  }

  @Test
  void partitionsWithAHalfLifeMergeInThePredictorToo() {
    var data = days(START, 20, 1);
    var parts = update(7.0, data.slice(0, 12), null).plus(update(7.0, data.slice(12, 20), null));
    var whole = runs.predict(update(7.0, data, null), data).number(0, "Prediction SD");
    assertClose(runs.predict(parts, data).number(0, "Prediction SD"), whole, 1e-12);
  }

  @Test
  void aLastTimeThatLostItsSecondsStillGuards() {
    var time = START.atTime(23, 59, 30);
    var night = MemoryTable.of("t:DATE_TIME", "n").row(time, 10);
    var saved =
        update(null, night, null)
            .with(
                "Last Time",
                ColumnType.DATE_TIME,
                t -> ((LocalDateTime) t).truncatedTo(ChronoUnit.MINUTES));
    assertRefused(() -> update(null, night, saved), "already", "23:59:30");
    var next = update(Repeats.SKIP, false, null, night, saved);
    assertThat(next.cell(0, "Last Time")).isEqualTo(time);
    assertThat(runs.warnings).anyMatch(warning -> warning.contains("exact times"));
  }

  @Test
  void aDateCoversItsWholeDay() {
    var byDate = update(null, days(START, 1, 1), null);
    var sameDay = MemoryTable.of("t:DATE_TIME", "n").row(START.atTime(14, 30), 5);
    assertRefused(() -> update(null, sameDay, byDate), "already", "the end of 2025-01-01");
    // Skipping the night turns the column into one of times, and the day must stay whole.
    var skipped = update(Repeats.SKIP, false, null, sameDay, byDate);
    assertRefused(() -> update(null, sameDay, skipped), "already");
    var nextDay = MemoryTable.of("t:DATE_TIME", "n").row(START.plusDays(1).atStartOfDay(), 5);
    assertThat(update(null, nextDay, skipped).number(0, "Events")).isEqualTo(10);
  }
}
