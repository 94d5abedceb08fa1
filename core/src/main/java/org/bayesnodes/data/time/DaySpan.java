package org.bayesnodes.data.time;

import org.bayesnodes.contract.EmptyDays;
import org.jspecify.annotations.Nullable;

/** The first and the last of the days that have been seen, as {@link Moment#day} counts them. */
public final class DaySpan {
  private long first = Long.MAX_VALUE;
  private long last = Long.MIN_VALUE;

  public void add(long day) {
    first = Math.min(first, day);
    last = Math.max(last, day);
  }

  public void add(DaySpan other) {
    first = Math.min(first, other.first);
    last = Math.max(last, other.last);
  }

  /** Null before any day. */
  public @Nullable Long first() {
    return first > last ? null : first;
  }

  public long last() {
    return last;
  }

  /** The days, with the weights that a half-life gives them as of {@code now}. */
  public EmptyDays.Span weighed(@Nullable HalfLife halfLife, Moment now) {
    double length = length();
    if (halfLife == null) {
      return new EmptyDays.Span(length, length, length, length);
    }
    double newest = halfLife.weight(now.startOf(last), now);
    double[] sums = new double[4];
    for (int power = 1; power < sums.length; power++) {
      // A geometric series: Σ q^i = (1 − q^length) / (1 − q).
      double logRatio = -power * Math.log(2) / halfLife.length();
      sums[power] = Math.pow(newest, power) * Math.expm1(length * logRatio) / Math.expm1(logRatio);
    }
    return new EmptyDays.Span(length, sums[1], sums[2], sums[3]);
  }

  /** The number of days, with both ends. */
  public double length() {
    return first > last ? 0 : (double) last - (double) first + 1;
  }
}
