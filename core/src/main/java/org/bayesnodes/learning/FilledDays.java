package org.bayesnodes.learning;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.bayesnodes.model.Rows;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.time.DaySpan;
import org.bayesnodes.time.EventDays;
import org.bayesnodes.time.Moment;
import org.bayesnodes.value.PerGroup;
import org.jspecify.annotations.Nullable;

/**
 * Adds up each group's rows by day, and hands the days on as rows. The rows may come in any order,
 * so it holds one number for each day on which a group has events.
 */
final class FilledDays<S> implements Accumulator<S> {
  private final Accumulator<S> days;
  private final DaySpan span;
  private final PerGroup<Map<Long, double[]>> totals = new PerGroup<>();
  private int groups;
  private @Nullable Moment any;

  /** Extends the {@code span} by the days of the rows. */
  FilledDays(Accumulator<S> days, DaySpan span) {
    this.days = days;
    this.span = span;
  }

  @Override
  public void accept(Rows rows, double[] response, int[] members, Moment[] times) {
    for (int i = 0; i < members.length; i++) {
      if (members[i] >= 0) {
        any = times[i];
        long day = times[i].day();
        span.add(day);
        if (response[i] > 0) {
          add(members[i], day, response[i]);
        }
      }
    }
  }

  private void add(int group, long day, double events) {
    groups = Math.max(groups, group + 1);
    totals.getOrCreate(group, HashMap::new).computeIfAbsent(day, d -> new double[1])[0] += events;
  }

  /** A day may have further rows in other parts, so its total is handed on as it is. */
  @Override
  public void finishPart(Monitor monitor) {}

  @Override
  public Object piece(int group, @Nullable Moment last) {
    return totals.getOrCreate(group, HashMap::new);
  }

  @Override
  @SuppressWarnings("unchecked") // A piece holds a group's totals.
  public void absorb(int group, Object piece, @Nullable Moment last) {
    any = last == null ? any : last;
    ((Map<Long, double[]>) piece).forEach((day, total) -> add(group, day, total[0]));
  }

  @Override
  public void finish(Monitor monitor) {
    Rows unsized = new Rows(new double[0][], null);
    for (int group = 0; group < groups; group++) {
      int[] member = {group};
      totals(group)
          .forEach(
              (day, total) -> {
                Moment start = Objects.requireNonNull(any).startOf(day);
                days.accept(unsized, total, member, new Moment[] {start});
              });
    }
    days.finish(monitor);
  }

  @Override
  public S summary(int group, @Nullable Moment now) {
    return days.summary(group, now);
  }

  @Override
  public void close() {
    days.close();
  }

  /** The group's events by day. */
  EventDays events(int group) {
    NavigableMap<Long, Double> sorted = new TreeMap<>();
    totals(group).forEach((day, total) -> sorted.put(day, total[0]));
    return EventDays.of(sorted);
  }

  private Map<Long, double[]> totals(int group) {
    return Objects.requireNonNullElse(totals.get(group), Map.of());
  }
}
