package org.bayesnodes.learning;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.time.DaySpan;
import org.bayesnodes.time.Moment;
import org.bayesnodes.value.PerGroup;

/**
 * Looks for the sign of a log that has no row for a quiet day: dates with gaps, and no count of 0.
 */
final class QuietDays {
  private static final class Group {
    final DaySpan span = new DaySpan();
    long rows;
  }

  private final PerGroup<Group> groups = new PerGroup<>();
  private final Set<Long> days = new HashSet<>();
  private long previousDay = Long.MIN_VALUE;
  private int size;
  private boolean ruledOut;

  /** Takes a block of rows, in which those of group -1 do not count. */
  void add(double[] counts, int[] members, Moment[] times) {
    for (int i = 0; i < members.length && !ruledOut; i++) {
      if (members[i] >= 0) {
        ruledOut = counts[i] == 0 || times[i].clock() == Moment.Clock.NUMBER;
        long day = times[i].day();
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

  void report(String column, Monitor monitor) {
    if (!ruledOut && hasGaps()) {
      monitor.warn(
          "The dates in '%s' have gaps, and no row has a count of 0. If quiet days have no row, the rates are too high: choose to fill in the days without rows (--fill-days)."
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
    for (int i = 0; i < size; i++) {
      Group group = groups.get(i);
      if (group != null && group.rows < group.span.length()) {
        return true;
      }
    }
    return Arrays.stream(steps).anyMatch(step -> step > 1);
  }

  private static boolean isWholeMonths(long days) {
    double month = 365.25 / 12;
    return days >= 28 && Math.abs(days - month * Math.rint(days / month)) < 3;
  }
}
