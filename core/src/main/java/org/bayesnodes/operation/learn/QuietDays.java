package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.time.DaySpan;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeSettings;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the sign of a log that has no row for a quiet day: dates with gaps, and no count of 0.
 */
final class QuietDays {
  /** The days on which a group has rows. */
  static final class Group {
    final DaySpan span = new DaySpan();
    long rows;
  }

  private final String column;

  /** The predictor that holds the dates, or -1 for the time column. */
  private final int predictor;

  private final PerGroup<Group> groups = new PerGroup<>();
  private final Set<Long> days = new HashSet<>();
  private long previousDay = Long.MIN_VALUE;
  private int size;
  private boolean ruledOut;

  private QuietDays(String column, int predictor) {
    this.column = column;
    this.predictor = predictor;
  }

  /** Watches the time column, or else the first predictor of dates. Null without either. */
  static @Nullable QuietDays of(@Nullable TimeSettings time, Variables variables) {
    if (time != null) {
      return new QuietDays(time.column(), -1);
    }
    return IntStream.range(0, variables.predictors().size())
        .filter(j -> variables.kind(j) == PredictorKind.DATE)
        .mapToObj(j -> new QuietDays(variables.predictors().get(j), j))
        .findFirst()
        .orElse(null);
  }

  /** Takes a block of rows, in which those of group -1 do not count. */
  void add(Rows rows, double[] counts, int[] members, Moment[] times) {
    for (int i = 0; i < members.length && !ruledOut; i++) {
      if (members[i] >= 0) {
        ruledOut = counts[i] == 0 || (predictor < 0 && times[i].clock() == Moment.Clock.NUMBER);
        long day =
            predictor < 0 ? times[i].day() : (long) Math.floor(rows.predictors()[predictor][i]);
        Group group = groups.getOrCreate(members[i], Group::new);
        group.span.add(day);
        group.rows++;
        size = Math.max(size, members[i] + 1);
        if (day != previousDay) {
          days.add(day);
          previousDay = day;
        }
      }
    }
  }

  /** For another part of a split run. */
  @Nullable Group of(int group) {
    return groups.get(group);
  }

  /** Takes what another part has seen of a group. */
  void add(int number, Group seen) {
    Group group = groups.getOrCreate(number, Group::new);
    group.span.add(seen.span);
    group.rows += seen.rows;
    size = Math.max(size, number + 1);
  }

  /** A group's own gaps count only where it is {@code whole}, with all its rows. */
  Finding<?> signs(boolean whole) {
    boolean gaps =
        whole
            && IntStream.range(0, size)
                .mapToObj(groups::get)
                .anyMatch(group -> group != null && group.rows < group.span.length());
    return new Signs(column, ruledOut, days, gaps);
  }

  private record Signs(String column, boolean ruledOut, Set<Long> days, boolean gapsInAGroup)
      implements Finding<Signs> {
    @Override
    public Signs plus(Signs other) {
      Set<Long> all = new HashSet<>(days);
      all.addAll(other.days);
      return new Signs(column, ruledOut || other.ruledOut, all, gapsInAGroup || other.gapsInAGroup);
    }

    @Override
    public void conclude(Monitor monitor) {
      if (!ruledOut && hasGaps()) {
        monitor.warn(
            "The dates in '%s' have gaps, and no row has a count of 0. If quiet days have no row, the rates are too high: choose to fill in the days without rows (--fill-days), or give them rows with a count of 0."
                .formatted(column));
      }
    }

    private boolean hasGaps() {
      long[] sorted = days.stream().mapToLong(day -> day).sorted().toArray();
      long[] steps = new long[Math.max(0, sorted.length - 1)];
      Arrays.setAll(steps, i -> sorted[i + 1] - sorted[i]);
      if (Arrays.stream(steps).allMatch(step -> step % 7 == 0)
          || Arrays.stream(steps).allMatch(QuietDays::isWholeMonths)) {
        return false; // The rows stand for weeks, months or years.
      }
      return gapsInAGroup || Arrays.stream(steps).anyMatch(step -> step > 1);
    }
  }

  private static boolean isWholeMonths(long days) {
    double month = 365.25 / 12;
    return days >= 28 && Math.abs(days - month * Math.rint(days / month)) < 3;
  }
}
