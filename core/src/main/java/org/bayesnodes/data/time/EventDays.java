package org.bayesnodes.data.time;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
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

  public static final EventDays NONE = of(new long[0], new double[0], null);

  /** In ascending order. */
  private final long[] days;

  private final double[] events;

  /** The positions after which days have been forgotten, up to the next that is known. */
  private final BitSet gaps = new BitSet();

  private final List<Split> splits;
  private final boolean doubtful;

  /** The day of the group's first row, whose count may be 0. */
  private final @Nullable Long firstRow;

  /** How many days with events lie in the gaps. */
  private final long forgotten;

  private EventDays(
      NavigableMap<Long, Double> totals,
      Set<Long> beforeGaps,
      List<Split> splits,
      boolean doubtful,
      @Nullable Long firstRow,
      long forgotten) {
    this(
        totals.keySet().stream().mapToLong(day -> day).toArray(),
        totals.values().stream().mapToDouble(total -> total).toArray(),
        splits,
        doubtful,
        firstRow,
        forgotten);
    beforeGaps.forEach(day -> gaps.set(Arrays.binarySearch(days, day)));
  }

  private EventDays(
      long[] days,
      double[] events,
      List<Split> splits,
      boolean doubtful,
      @Nullable Long firstRow,
      long forgotten) {
    this.firstRow = firstRow;
    this.forgotten = forgotten;
    this.days = days;
    this.events = events;
    this.splits = splits;
    this.doubtful = doubtful;
  }

  /** The totals of one batch, by ascending {@link Moment#day}. It takes over the arrays. */
  public static EventDays of(long[] days, double[] events, @Nullable Long firstRow) {
    return new EventDays(days, events, List.of(), false, firstRow, 0);
  }

  /** The day of the group's first row, whose count may be 0; null without any. */
  public @Nullable Long firstRow() {
    return firstRow;
  }

  /** The number of days with events, whether they are remembered or not. */
  long count() {
    return days.length + forgotten;
  }

  /** The share of the newest days of a span that have events. */
  public double newestShare(DayRanges span) {
    DayRanges newest = span.from(span.last() - NEWEST + 1);
    return (double) Arrays.stream(days).filter(newest::contains).count() / newest.length();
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
    Long first =
        Stream.of(firstRow, other.firstRow)
            .filter(Objects::nonNull)
            .min(Long::compare)
            .orElse(null);
    return new EventDays(
        totals,
        beforeGaps,
        all,
        doubtful || other.doubtful || hidden,
        first,
        forgotten + other.forgotten);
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
   * The days to remember, as {@code <day>:<events>} with {@code _} between them. Each day counts
   * from the one before. An entry without a day stands where some are left out, and the first such
   * says how many are in all. It is null without any row.
   */
  public @Nullable String text() {
    StringBuilder text = new StringBuilder();
    long previous = 0;
    if (firstRow != null && (days.length == 0 || firstRow < days[0])) {
      text.append(firstRow).append(":0");
      previous = firstRow;
    }
    String leftOut = Long.toString(count() - Math.min(days.length, NEWEST + 1));
    for (int i = 0, before = -1;
        i < days.length;
        before = i, i = Math.max(i + 1, days.length - NEWEST)) {
      if (before >= 0 && (i > before + 1 || gaps.get(before))) {
        text.append('_').append(leftOut);
        leftOut = "";
      }
      text.append(text.isEmpty() ? "" : "_");
      text.append(days[i] - previous).append(':').append((long) events[i]);
      previous = days[i];
    }
    return text.isEmpty() ? null : text.toString();
  }

  /** The reverse of {@link #text}. */
  public static EventDays parse(String text) {
    NavigableMap<Long, Double> totals = new TreeMap<>();
    Set<Long> beforeGaps = new HashSet<>();
    long day = 0;
    long forgotten = 0;
    Long firstRow = null;
    for (String entry : text.split("_", -1)) {
      int colon = entry.indexOf(':');
      if (colon < 0) {
        beforeGaps.add(day);
        forgotten += entry.isEmpty() ? 0 : Long.parseLong(entry);
        continue;
      }
      day += Long.parseLong(entry.substring(0, colon));
      firstRow = firstRow == null ? (Long) day : firstRow;
      double events = Double.parseDouble(entry.substring(colon + 1));
      if (events > 0) {
        totals.put(day, events);
      }
    }
    return new EventDays(totals, beforeGaps, List.of(), false, firstRow, forgotten);
  }
}
