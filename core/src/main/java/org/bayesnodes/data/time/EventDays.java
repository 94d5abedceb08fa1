package org.bayesnodes.data.time;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A group's events on each day that has any. A day's rows may lie in several batches, and its
 * square is that of their sum, so a posterior remembers the days at its edges: the first, and the
 * newest {@value #NEWEST}.
 */
public final class EventDays {
  public static final int NEWEST = 31;

  /** Two parts of one day's events, which were summarised as if they were two days. */
  public record Split(long day, double first, double second) {}

  private static final String FORGOTTEN = "__";

  /** In ascending order. */
  private final long[] days;

  private final double[] events;

  /** The positions after which days have been forgotten, up to the next that is known. */
  private final BitSet gaps = new BitSet();

  private final List<Split> splits;
  private final boolean doubtful;

  private EventDays(
      NavigableMap<Long, Double> totals,
      Set<Long> beforeGaps,
      List<Split> splits,
      boolean doubtful) {
    this(
        totals.keySet().stream().mapToLong(day -> day).toArray(),
        totals.values().stream().mapToDouble(total -> total).toArray(),
        splits,
        doubtful);
    beforeGaps.forEach(day -> gaps.set(Arrays.binarySearch(days, day)));
  }

  private EventDays(long[] days, double[] events, List<Split> splits, boolean doubtful) {
    this.days = days;
    this.events = events;
    this.splits = splits;
    this.doubtful = doubtful;
  }

  /** The totals of one batch, by ascending {@link Moment#day}. It takes over the arrays. */
  public static EventDays of(long[] days, double[] events) {
    return new EventDays(days, events, List.of(), false);
  }

  /** The days of both batches. */
  public EventDays plus(EventDays other) {
    NavigableMap<Long, Double> totals = new TreeMap<>();
    Set<Long> beforeGaps = new HashSet<>();
    List<Split> all = new ArrayList<>();
    for (EventDays part : List.of(this, other)) {
      all.addAll(part.splits);
      for (int i = 0; i < part.days.length; i++) {
        Double known = totals.get(part.days[i]);
        if (known != null) {
          all.add(new Split(part.days[i], known, part.events[i]));
        }
        totals.merge(part.days[i], part.events[i], Double::sum);
        if (part.gaps.get(i)) {
          beforeGaps.add(part.days[i]);
        }
      }
    }
    boolean hidden =
        hides(other)
            || other.hides(this)
            || beforeGaps.size() < gaps.cardinality() + other.gaps.cardinality();
    return new EventDays(totals, beforeGaps, all, doubtful || other.doubtful || hidden);
  }

  /** Whether a day of the other lies among those that are forgotten here. */
  private boolean hides(EventDays other) {
    return Arrays.stream(other.days)
        .mapToInt(day -> -Arrays.binarySearch(days, day) - 2)
        .anyMatch(before -> before >= 0 && gaps.get(before));
  }

  /** The days that several of the batches share. */
  public List<Split> splits() {
    return splits;
  }

  /** Whether the batches may share further days, which one of them had forgotten. */
  public boolean isDoubtful() {
    return doubtful;
  }

  /**
   * The days to remember, as {@code <day>:<events>} with {@code _} between them, or {@code __}
   * where some are left out. Each day counts from the one before. It is null without any.
   */
  public @Nullable String text() {
    StringBuilder text = new StringBuilder();
    for (int i = 0, before = -1;
        i < days.length;
        before = i, i = Math.max(i + 1, days.length - NEWEST)) {
      if (before >= 0) {
        text.append(i > before + 1 || gaps.get(before) ? FORGOTTEN : "_");
      }
      text.append(days[i] - (before < 0 ? 0 : days[before])).append(':').append((long) events[i]);
    }
    return text.isEmpty() ? null : text.toString();
  }

  /** The reverse of {@link #text}. */
  public static EventDays parse(String text) {
    NavigableMap<Long, Double> totals = new TreeMap<>();
    Set<Long> beforeGaps = new HashSet<>();
    long day = 0;
    for (String entry : text.split("_", -1)) {
      if (entry.isEmpty()) {
        beforeGaps.add(day);
      } else {
        int colon = entry.indexOf(':');
        day += Long.parseLong(entry.substring(0, colon));
        totals.put(day, Double.valueOf(entry.substring(colon + 1)));
      }
    }
    return new EventDays(totals, beforeGaps, List.of(), false);
  }
}
