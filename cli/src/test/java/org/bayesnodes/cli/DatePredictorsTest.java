package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A least-squares line through y = 0, 1, 2, … tells exactly where a time is placed. */
class DatePredictorsTest {
  private static final String LINE =
      "regression @/d.csv --x x --y y --prior flat --degree 1 --no-plot ";
  private static final LocalDate START = LocalDate.of(2024, 12, 2);

  private Workspace work;

  @BeforeEach
  void start(@TempDir Path folder) {
    work = new Workspace(folder);
  }

  private void write(IntFunction<Object> x) throws IOException {
    work.write(
        "d.csv",
        IntStream.range(0, 30)
            .mapToObj(i -> x.apply(i) + "," + i + "\n")
            .collect(Collectors.joining("", "x,y\n", "")));
  }

  private void learn(IntFunction<Object> x) throws IOException {
    write(x);
    work.succeed(LINE + "--out @/a");
  }

  private Workspace.Result ask(String x) throws IOException {
    work.write("new.csv", "x\n" + x + "\n");
    return work.run("predict @/a/posterior.csv @/new.csv --out @/b");
  }

  private void assertPlaced(String x, double at) throws IOException {
    assertThat(ask(x).err()).doesNotContain("Error");
    assertThat(work.number("b/predictions.csv", "Prediction")).isCloseTo(at, within(1e-4));
  }

  /** Hours from midnight on 29 March 2025, the day before Europe's clocks change. */
  private void learnHours(String zone) throws IOException {
    learn(i -> LocalDate.of(2025, 3, 29).atStartOfDay().plusMinutes(30L * i) + zone);
  }

  @ParameterizedTest
  @CsvSource({
    "+01:00, 2025-03-31T08:00+02:00, 8",
    "+01:00, 2025-03-31 08:00, 8",
    "+01:00, 2025-03-31T08:00+02:00[Europe/Berlin], 8",
    "+01:00[Europe/Berlin], 2025-03-31T06:00Z, 8",
    "+01:00[Europe/Berlin], 2025-03-31T02:00-04:00, 8",
    "+00:00, 2025-03-31T08:00+01:00, 8",
    "Z, 2025-03-31T08:00+02:00, 6",
    "'', 2025-03-31T08:00+02:00, 8"
  })
  void aTimeIsReadOnTheLearnedClock(String zone, String asked, int hour) throws IOException {
    learnHours(zone);
    assertPlaced(asked, 2 * (48 + hour));
  }

  @ParameterizedTest
  @CsvSource({
    "+01:00, 2025-03-31T06:00Z",
    "+01:00, 2025-03-31T02:00-04:00",
    "'', 2025-03-31T06:00Z"
  })
  void aTimeThatCannotBeConvertedIsRefused(String zone, String asked) throws IOException {
    learnHours(zone);
    Workspace.Result result = ask(asked);
    assertThat(result.code()).isEqualTo(Main.REFUSED);
    assertThat(result.err()).contains("line 2", "zone");
  }

  @Test
  void placesKeepTheirOwnClocks() throws IOException {
    learn(i -> START.plusDays(i) + "T00:00" + (i < 20 ? "+01:00" : "-05:00"));
    assertPlaced("2025-01-01T12:00-05:00", 30.5);
    assertPlaced("2025-01-01T12:00+01:00", 30.5);
  }

  @Test
  void utcAmongLocalTimesLeavesInstants() throws IOException {
    learn(i -> START.plusDays(i) + (i % 2 == 0 ? "T09:00+09:00" : "T00:00Z"));
    assertPlaced("2025-01-01T21:00+09:00", 30.5);
  }

  @Test
  void aTimeWithoutAZoneIsNotLearnedAmongUtc() throws IOException {
    write(i -> START.plusDays(i) + (i == 7 ? "T08:00" : "T08:00Z"));
    assertThat(work.run(LINE + "--out @/a").err()).contains("line 9", "no zone");
  }

  @Test
  void aContinuedJobKeepsItsClock() throws IOException {
    ZonedDateTime first = ZonedDateTime.parse("2024-12-02T00:00+01:00[Europe/Berlin]");
    learn(first::plusDays);
    work.write("d.csv", "x,y\n2024-12-31T23:00Z,30\n");
    work.succeed(LINE + "--previous @/a/posterior.csv --out @/a");
    assertPlaced("2025-01-11", 40);
  }

  @Test
  void aCurveOfFormat2StaysInUtcAlsoWhenItIsContinued() throws IOException {
    String stored = "src/test/resources/format-2/curves/seasons-posterior.csv";
    work.write("d.csv", "day,series\n2026-02-01,50\n");
    work.succeed(
        "regression @/d.csv --y series --x day --time day --no-plot --out @/a --previous "
            + stored);
    work.write("new.csv", "day\n2026-02-03T20:00\n2026-02-04T05:00+09:00\n2026-02-04T05:00\n");
    for (String posterior : List.of(stored, "@/a/posterior.csv")) {
      work.succeed("predict " + posterior + " @/new.csv --out @/b");
      List<String> means = work.column("b/predictions.csv", "Prediction");
      assertThat(means.get(1)).isEqualTo(means.get(0)).isNotEqualTo(means.get(2));
    }
  }

  @Test
  void digitsAreDatesWhereAllOfThemAre() throws IOException {
    learn(i -> START.plusDays(i).format(DateTimeFormatter.BASIC_ISO_DATE));
    assertPlaced("20250101", 30);
    assertPlaced("2025-01-02", 31);
    assertThat(ask("20250231").err()).contains("is a date");

    learn(i -> 20241220 + i);
    assertPlaced("20241320", 100);
  }

  @Test
  void whatWasLearnedAsNumbersStaysNumbers() throws IOException {
    learn(i -> 20241220 + i);
    work.write("d.csv", "x,y\n20241230,10\n20241231,11\n");
    work.succeed(LINE + "--previous @/a/posterior.csv --out @/a");
    assertPlaced("20241320", 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"uuuu-MM", "uuuu/MM"})
  void monthsAreTheirFirstDays(String pattern) throws IOException {
    DateTimeFormatter spelling = DateTimeFormatter.ofPattern(pattern);
    learn(i -> START.plusMonths(i).format(spelling));
    ask("2027-06-01");
    double expected = work.number("b/predictions.csv", "Prediction");
    assertThat(expected).isCloseTo(30, within(0.1));
    assertPlaced(START.plusMonths(30).format(spelling), expected);
  }

  @Test
  void labelsOfWinterSeasonsAreNoMonths() throws IOException {
    write(i -> "%d-%02d".formatted(2005 + i % 10, 6 + i % 10));
    assertThat(work.run(LINE + "--out @/a").code()).isEqualTo(Main.REFUSED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"9999-12-31", "0001-01-01", "2999-12-31 23:59:59", "99991231"})
  void anImpossibleDateIsAMissingOne(String placeholder) throws IOException {
    learn(i -> i == 7 ? placeholder : START.plusDays(i));
    assertPlaced("2025-01-01", 30);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1900-01-01", "1899-12-30", "1970-01-01", "2099-12-31", "2204-12-09"})
  void aDateFarFromAllOthersIsRefused(String stray) throws IOException {
    write(i -> i % 10 == 7 ? stray : START.plusDays(i));
    Workspace.Result result = work.run(LINE + "--out @/a");
    assertThat(result.code()).isEqualTo(Main.REFUSED);
    assertThat(result.err()).contains(stray, "placeholder");
  }

  @Test
  void aSeriesMayStartIn1900() throws IOException {
    learn(i -> LocalDate.of(1900, 1, 1).plusDays(1000L * i));
    assertPlaced("1900-01-01", 0);
  }
}
