package org.bayesnodes.data.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.bayesnodes.data.time.Periods.Period;
import org.junit.jupiter.api.Test;

class PeriodsTest {
  private static Periods daily(long first, long last) {
    return Periods.of(
        LongStream.rangeClosed(first, last).mapToObj(day -> new Period(day, 1, 2)).toList(),
        Periods.UNDATED);
  }

  @Test
  void batchesOfAnyCutAndOrderGiveTheSameBytes() {
    var random = new SplittableRandom(1);
    for (int trial = 0; trial < 200; trial++) {
      long reach = 1L << random.nextInt(2, 63);
      long lumped = trial % 3 == 0 ? random.nextLong(-reach, reach) : Periods.UNDATED;
      List<Period> all = new ArrayList<>(List.of(new Period(lumped, 5, 1)));
      Periods merged = Periods.NONE;
      for (int batch = 0; batch < 6; batch++) {
        List<Period> rows =
            random
                .longs(50, -reach, reach)
                .mapToObj(day -> new Period(day, random.nextInt(999), random.nextInt(-9, 9) / 4.0))
                .toList();
        all.addAll(rows);
        merged = Periods.of(merged.plus(Periods.of(rows, Periods.UNDATED)).bytes());
        merged = batch == 3 ? merged.plus(all.subList(0, 1), lumped) : merged;
      }
      assertThat(merged.bytes()).isEqualTo(Periods.of(all, lumped).bytes());
    }
  }

  @Test
  void tenYearsAreFewPeriodsOfWhichTheNewestAreDays() {
    List<Period> periods = daily(17_000, 20_652).list();
    assertThat(periods).hasSizeBetween(240, 260);
    assertThat(periods.stream().mapToDouble(Period::total).sum()).isEqualTo(2 * 3653);
    assertThat(periods.subList(periods.size() - 63, periods.size()))
        .isEqualTo(daily(20_590, 20_652).list());
  }

  @Test
  void filledDaysAreCountedIntoTheirPeriods() {
    var events = Periods.of(List.of(new Period(7, 1, 3), new Period(290, 2, 4)), Periods.UNDATED);
    List<Period> filled = events.over(DayRanges.of(3, 300)).list();
    assertThat(filled.stream().map(Period::size))
        .containsExactlyElementsOf(daily(3, 300).list().stream().map(Period::size).toList());
    assertThat(filled).contains(new Period(0, 5, 3), new Period(290, 1, 4));
  }

  @Test
  void bytesThatEndWithinAPeriodAreNone() {
    byte[] bytes = daily(1, 3).bytes();
    assertThat(Periods.of(Arrays.copyOf(bytes, bytes.length - 1))).isNull();
  }
}
