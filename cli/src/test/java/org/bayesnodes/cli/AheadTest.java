package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A series' next steps, and what follows from them. */
class AheadTest {
  private static final LocalDate MONDAY = LocalDate.of(2025, 1, 6);
  private static final String LEARN = "regression @/d.csv --x t --y y --no-plot --out @/a";
  private static final String AHEAD = "grid @/a/posterior.csv --out @/g --ahead ";

  private final StringBuilder data = new StringBuilder("shop,t,y\n");
  private final Random random = new Random(1);
  private Workspace work;

  @BeforeEach
  void start(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private void add(String shop, int level, Stream<?> times) throws IOException {
    times.forEach(t -> data.append(shop + "," + t + "," + (level + random.nextInt(5) - 2) + "\n"));
    work.write("d.csv", data.toString());
  }

  private List<String> next(int steps) throws IOException {
    work.succeed(LEARN);
    assertThat(work.succeed(AHEAD + steps + " --data @/d.csv").err()).doesNotContain("Warning");
    return work.column("g/bands.csv", "t");
  }

  private static Stream<LocalDate> days(int count) {
    return MONDAY.datesUntil(MONDAY.plusDays(count));
  }

  @Test
  void workingDaysSkipTheWeekend() throws IOException {
    add("a", 50, days(39).filter(day -> day.getDayOfWeek().getValue() <= 5));
    assertThat(next(3)).containsExactly("2025-02-14", "2025-02-17", "2025-02-18");
  }

  @Test
  void monthsKeepToTheirEnds() throws IOException {
    add(
        "a",
        50,
        Stream.iterate(YearMonth.of(2022, 1), month -> month.plusMonths(1))
            .limit(23)
            .map(YearMonth::atEndOfMonth));
    assertThat(next(3)).containsExactly("2023-12-31", "2024-01-31", "2024-02-29");
  }

  @Test
  void hoursPassMidnight() throws IOException {
    add("a", 50, Stream.iterate(MONDAY.atStartOfDay(), time -> time.plusHours(1)).limit(71));
    assertThat(next(3).stream().map(LocalDateTime::parse))
        .containsExactly(
            MONDAY.plusDays(2).atTime(23, 0),
            MONDAY.plusDays(3).atTime(0, 0),
            MONDAY.plusDays(3).atTime(1, 0));
  }

  @Test
  void eachGroupGoesOnFromItsOwnEndAndFeedsPredictorAndTotals() throws IOException {
    add("a", 50, days(40));
    add("b", 20, days(30));
    work.succeed("rate-regression @/d.csv --x t --count y --group shop --no-plot --out @/a");
    work.succeed(AHEAD + 2);
    assertThat(work.column("g/bands.csv", "t"))
        .containsExactly("2025-02-15", "2025-02-16", "2025-02-05", "2025-02-06");

    assertThat(work.succeed("predict @/a/posterior.csv @/g/bands.csv --out @/p").err()).isEmpty();
    assertThat(work.column("p/predictions.csv", "Prediction (#1)"))
        .isEqualTo(work.column("g/bands.csv", "Prediction"));
    work.succeed("totals @/a/posterior.csv @/g/bands.csv --no-plot --out @/t");
    assertThat(work.number("t/totals.csv", "Prediction")).isCloseTo(140, within(7.0));
  }

  @Test
  void onlyAnUnusualForecastIsExtrapolated() throws IOException {
    add("a", 50, days(40));
    work.succeed(LEARN);
    work.write("new.csv", "t\n2025-03-01\n2026-03-01\n2024-12-01\n");
    assertThat(work.succeed("predict @/a/posterior.csv @/new.csv --out @/p").err())
        .contains("extrapolated for 2 rows");
    assertThat(work.column("p/predictions.csv", "Extrapolated"))
        .containsExactly("false", "true", "true");
  }

  @Test
  void whatIsNoSeriesIsRefused() throws IOException {
    add("a", 50, days(40));
    add("b", 20, days(40));
    work.succeed(LEARN);
    assertThat(work.run(AHEAD + 0).err()).contains("steps ahead");
    assertThat(work.run(AHEAD + "2 --x-range 2025-01-01:2025-02-01").err()).contains("--ahead");
    work.succeed("regression @/d.csv --x shop --y y --no-plot --out @/a");
    assertThat(work.run(AHEAD + 2).err()).contains("no series along 'shop'");
    work.succeed("gamma-poisson @/d.csv --count y --no-plot --out @/r");
    assertThat(work.run("grid @/r/posterior.csv --ahead 2 --out @/g").err())
        .contains("no predictors");
  }
}
