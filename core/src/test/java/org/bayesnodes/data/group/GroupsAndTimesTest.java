package org.bayesnodes.data.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

/** How groups and times of stored posteriors meet new data. */
class GroupsAndTimesTest {
  private static final LocalDate DAY = LocalDate.of(2026, 3, 1);
  private final Runs runs = new Runs();

  private MemoryTable update(LearnerSettings learning, MemoryTable data, MemoryTable previous) {
    return runs.counts(
        Runs.Counting.of("n", null, new RatePrior.Jeffreys(), null, null, learning),
        data,
        previous);
  }

  private MemoryTable twoNights(String firstType, Object first, String secondType, Object second) {
    var learning = LearnerSettings.DEFAULT.groupedBy("k");
    var previous = update(learning, MemoryTable.of("k:" + firstType, "n").row(first, 1), null);
    return update(learning, MemoryTable.of("k:" + secondType, "n").row(second, 2), previous);
  }

  @Test
  void keysMatchByValue() {
    for (var both :
        List.of(
            twoNights("INT", 7, "LONG", 7L),
            twoNights("LONG", 7L, "INT", 7),
            twoNights("DOUBLE", 7.0, "INT", 7),
            twoNights("INT", 0, "DOUBLE", -0.0),
            twoNights("TEXT", "2026-03-01", "DATE", DAY),
            twoNights("DATE", DAY, "TEXT", "2026-03-01"),
            twoNights("TEXT", "true", "BOOLEAN", true),
            twoNights("INT", 0, "BOOLEAN", false),
            twoNights("TEXT", null, "INT", null),
            twoNights("TEXT", null, "TEXT", ""),
            twoNights("TEXT", "A", "TEXT", " A "),
            twoNights("DOUBLE", Double.NaN, "DOUBLE", null),
            twoNights("UNTYPED", "7.0", "UNTYPED", "7"))) {
      assertThat(both.numbers("Events")).containsExactly(3);
    }
    assertThat(twoNights("LONG", 5_000_000_000L, "INT", 7).cell(1, "k")).isEqualTo(7L);
    assertThat(twoNights("LONG", Long.MAX_VALUE - 1, "LONG", Long.MAX_VALUE - 2).size())
        .isEqualTo(2);
  }

  @Test
  void manyKeysWithOneHashCodeStayApart() {
    var data = MemoryTable.of("k:TEXT", "line:INT", "n");
    for (int i = 0; i < 3 * 4096; i++) {
      // "Aa" and "BB" have the same hash code.
      data.row(
          Integer.toBinaryString(4096 + i % 4096).replace("0", "Aa").replace("1", "BB"),
          i % 2,
          i % 4096);
    }
    assertThat(update(LearnerSettings.DEFAULT.groupedBy("line", "k"), data, null).numbers("Events"))
        .containsExactly(IntStream.range(0, 4096).mapToDouble(i -> 3 * i).toArray());
  }

  @Test
  void textOfAnyLengthAndScriptIsGroupedAsAHashMapWould() {
    var random = new SplittableRandom(1);
    var data = MemoryTable.of("k:TEXT", "n");
    Map<String, Double> expected = new LinkedHashMap<>();
    for (int i = 0; i < 30_000; i++) {
      StringBuilder key = new StringBuilder(i % 9 == 0 ? " " : "");
      key.append("a".repeat(random.nextInt(19)));
      for (int edits = random.nextInt(3); edits > 0; edits--) {
        key.insert(random.nextInt(key.length() + 1), "\0\1éš日".charAt(random.nextInt(5)));
      }
      data.row(key.isEmpty() ? null : key.toString(), 1);
      expected.merge(key.toString().strip(), 1.0, Double::sum);
    }
    assertThat(update(LearnerSettings.DEFAULT.groupedBy("k"), data, null).numbers("Events"))
        .containsExactly(expected.values().stream().mapToDouble(n -> n).toArray());
  }

  @Test
  void keysThatMayHaveChangedAreRefused() {
    assertRefused(() -> twoNights("INT", 7, "TEXT", "007"), "'k'", "safely");
    assertRefused(() -> twoNights("TEXT", "007", "INT", 7), "'007'", "safely");
    assertRefused(() -> twoNights("DOUBLE", 0x1p53, "LONG", (1L << 53) + 1), "safely");
    assertRefused(() -> twoNights("UNTYPED", "7", "UNTYPED", "007"), "'007'", "'7'");
    assertRefused(
        () -> twoNights("UNTYPED", "1.23457E+12", "UNTYPED", "1234567890123"), "rewritten");
    assertRefused(() -> twoNights("UNTYPED", "3/1/26", "UNTYPED", "2026-03-01"), "rewritten");
    assertRefused(() -> twoNights("LONG", 1L << 54, "LONG", (1L << 54) + 1), "rewritten");
    assertRefused(
        () -> twoNights("LONG", 1234567890123456770L, "LONG", 1234567890123456789L), "rewritten");
    assertThat(twoNights("UNTYPED", "1000000", "UNTYPED", "1000001").size()).isEqualTo(2);
  }

  @Test
  void groupColumnsMayBearOurNamesAndComeInAnyOrder() {
    var data =
        MemoryTable.of("Mean:TEXT", "State:TEXT", "c:INT", "n")
            .row("a", "TX", 1, 1)
            .row("b", "TX", 1, 2)
            .row("a", "NY", 2, 4);
    var first = update(LearnerSettings.DEFAULT.groupedBy("Mean", "State", "c"), data, null);
    assertThat(first.schema().names()).startsWith("Mean (#1)", "State", "c", "Mean");
    var second = update(LearnerSettings.DEFAULT.groupedBy("c", "State", "Mean"), data, first);
    assertThat(second.numbers("Events")).containsExactly(2, 4, 8);
    assertThat(List.of(second.cell(2, "c"), second.cell(2, "State"), second.cell(2, "Mean (#1)")))
        .containsExactly(2, "NY", "a");
    assertThat(runs.predict(second, data).numbers("Prediction")).containsExactly(1.25, 2.25, 4.25);
  }

  private static MemoryTable times(String type, Object... times) {
    var data = MemoryTable.of("t:" + type, "n");
    Arrays.stream(times).forEach(time -> data.row(time, 1));
    return data;
  }

  private static LearnerSettings timed(Repeats repeats) {
    return LearnerSettings.DEFAULT.timedBy(new TimeSettings("t", repeats, false, null));
  }

  @Test
  void rowsCountedBeforeAreRefusedSkippedOrAccepted() {
    var previous = update(timed(Repeats.FAIL), times("DATE", DAY, DAY), null);
    var again = times("DATE", DAY.plusDays(1), DAY);
    assertRefused(
        () -> update(timed(Repeats.FAIL), again, previous), "row 2", "already", "2026-03-01");
    assertThat(update(timed(Repeats.ACCEPT), again, previous).numbers("Events")).containsExactly(4);
    assertThat(update(timed(Repeats.SKIP), again, previous).numbers("Events")).containsExactly(3);
    assertThat(runs.warnings).singleElement().asString().contains("1 row");
    assertRefused(() -> update(LearnerSettings.DEFAULT, again, previous), "no time column");
  }

  @Test
  void timesCompareExactlyInEveryType() {
    var noon = DAY.atTime(12, 0);
    Object[][] pairs = {
      {"LONG", 1_700_000_000_000_000_000L, 1_700_000_000_000_000_001L},
      {"DOUBLE", -1e-20, 1e-20},
      {"DATE_TIME", noon, noon.plusNanos(1)},
      {
        "ZONED_DATE_TIME",
        noon.atZone(ZoneOffset.ofHours(9)),
        noon.minusHours(1).atZone(ZoneOffset.UTC)
      },
      {"TEXT", "2026-03-01 00:00", "2026-03-01 00:01"}
    };
    for (Object[] pair : pairs) {
      var learning = timed(Repeats.FAIL);
      var early = times((String) pair[0], pair[1]);
      var late = times((String) pair[0], pair[2]);
      var stored = update(learning, early, null);
      if (pair[1] instanceof TemporalAccessor) {
        stored =
            stored
                .with("Last Time", ColumnType.TEXT, Object::toString)
                .with("As Of", ColumnType.TEXT, Object::toString);
      }
      var both = update(learning, late, stored);
      assertThat(both.numbers("Events")).containsExactly(2);
      assertRefused(() -> update(learning, late, both), "already");
    }
  }

  @Test
  void timesOfDifferentKindsAreRefused() {
    var learning = timed(Repeats.FAIL);
    var dated = update(learning, times("DATE", DAY), null);
    assertRefused(() -> update(learning, times("INT", 5), dated), "a number", "one kind");
    assertRefused(() -> update(learning, times("TEXT", "2026-03-02T00:00Z"), dated), "zone");
    assertRefused(
        () -> update(learning, times("TEXT", "01/02/2026"), null), "01/02/2026", "2026-03-01");
    assertRefused(() -> update(learning, times("DOUBLE", 1 / 0.0), null), "finite");
  }
}
