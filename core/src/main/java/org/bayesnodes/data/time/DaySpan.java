package org.bayesnodes.data.time;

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

  /** The number of days, with both ends. */
  public double length() {
    return first > last ? 0 : (double) last - (double) first + 1;
  }
}
