package org.bayesnodes.learning;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.model.EmptyDays;
import org.bayesnodes.model.Rows;
import org.bayesnodes.time.DaySpan;
import org.bayesnodes.time.HalfLife;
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
  public void finishPart() {}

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
  public void finish() {
    Rows unsized = new Rows(new double[0][], null);
    for (int group = 0; group < groups; group++) {
      int[] member = {group};
      Objects.requireNonNullElse(totals.get(group), Map.<Long, double[]>of())
          .forEach(
              (day, total) -> {
                Moment start = Objects.requireNonNull(any).startOf(day);
                days.accept(unsized, total, member, new Moment[] {start});
              });
    }
    days.finish();
  }

  @Override
  public S summary(int group, @Nullable Moment now) {
    return days.summary(group, now);
  }

  @Override
  public void close() {
    days.close();
  }

  /** The span's days, with the weights that a half-life gives them as of {@code now}. */
  static EmptyDays.Span weigh(DaySpan span, @Nullable Double halfLife, Moment now) {
    double length = span.length();
    if (halfLife == null) {
      return new EmptyDays.Span(length, length, length, length);
    }
    double newest = new HalfLife(halfLife).weight(now.startOf(span.last()), now);
    double[] sums = new double[4];
    for (int power = 1; power < sums.length; power++) {
      // A geometric series: Σ q^i = (1 − q^length) / (1 − q).
      double logRatio = -power * Math.log(2) / halfLife;
      sums[power] = Math.pow(newest, power) * Math.expm1(length * logRatio) / Math.expm1(logRatio);
    }
    return new EmptyDays.Span(length, sums[1], sums[2], sums[3]);
  }
}
