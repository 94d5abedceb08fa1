package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.data.time.DaySpan;
import org.bayesnodes.data.time.EventDays;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Adds up each group's rows by day, and hands the days on as rows. The rows may come in any order,
 * so it holds one number for each day on which a group has events.
 */
final class FilledDays<S> implements Accumulator<S> {
  private final Accumulator<S> days;
  private final DaySpan span;
  private final PerGroup<DayTotals> totals = new PerGroup<>();
  private final PerGroup<EventDays> events = new PerGroup<>();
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
          totals(members[i]).add(day, response[i]);
        }
      }
    }
  }

  private DayTotals totals(int group) {
    groups = Math.max(groups, group + 1);
    return totals.getOrCreate(group, DayTotals::new);
  }

  /** A day may have further rows in other parts, so its total is handed on as it is. */
  @Override
  public void finishPart(Monitor monitor) {}

  @Override
  public Object piece(int group, @Nullable Moment last) {
    return Objects.requireNonNullElseGet(totals.get(group), DayTotals::new);
  }

  @Override
  public void absorb(int group, Object piece, @Nullable Moment last) {
    any = last == null ? any : last;
    totals(group).add((DayTotals) piece);
  }

  @Override
  public void finish(Monitor monitor) {
    Rows unsized = new Rows(new double[0][], null);
    for (int group = 0; group < groups; group++) {
      long[] dates = totals(group).days();
      double[] counts = totals(group).on(dates);
      totals.set(group, null);
      events.set(group, EventDays.of(dates, counts));
      int[] members = new int[dates.length];
      Arrays.fill(members, group);
      Moment[] starts = new Moment[dates.length];
      Arrays.setAll(starts, i -> Objects.requireNonNull(any).startOf(dates[i]));
      days.accept(unsized, counts, members, starts);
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

  /** The group's events by day, once the rows are finished. */
  EventDays events(int group) {
    return Objects.requireNonNullElseGet(
        events.get(group), () -> EventDays.of(new long[0], new double[0]));
  }
}
