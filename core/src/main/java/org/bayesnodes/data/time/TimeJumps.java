package org.bayesnodes.data.time;

import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds a time that leaps ahead as a mistyped year does, in one pass over rows in any order.
 *
 * <p>A jump is a gap between consecutive times that is long enough to do harm, and ten times as
 * long as any before it. So only gaps above a tenth of the harmful length matter, and it is enough
 * to know the first and last time in each stretch of that length.
 */
final class TimeJumps {
  private static final double FACTOR = 10;

  /** A mistyped year leaves at least this gap in daily, weekly or monthly rows. */
  private static final double HARMFUL_DAYS = 300;

  private static final double HARMFUL_HALF_LIVES = 20;

  /** The first step of a series has none to compare with, and may be a census's decade. */
  private static final double FIRST_STEP_DAYS = 15 * 365.25;

  /** Only the newest stretches are kept. */
  private static final int STRETCH_LIMIT = 1024;

  /** From one time to the next, which is that of this row. */
  record Jump(Moment from, Moment to, long row) {}

  private static final class Stretch {
    final long index;
    Moment first;
    Moment last;
    long firstRow;
    long rows;

    Stretch(long index, Moment time, long row) {
      this.index = index;
      first = time;
      last = time;
      firstRow = row;
    }
  }

  private final double halfLife;

  /** Whether the stretches count from a fixed time, so that those of a table's parts coincide. */
  private final boolean aligned;

  private final NavigableMap<Long, Stretch> stretches = new TreeMap<>();
  private @Nullable Moment origin;
  private @Nullable Moment counted;

  /** Spares most rows the search of the map, in any order of the rows. */
  private final @Nullable Stretch[] recent = new Stretch[64];

  private double storedStep;
  private long rows;

  TimeJumps(@Nullable Double halfLife, boolean aligned) {
    this.aligned = aligned;
    this.halfLife = Objects.requireNonNullElse(halfLife, Double.POSITIVE_INFINITY);
  }

  /** Continues from a previous posterior's newest time, if it has one, and its longest step. */
  void start(@Nullable Moment newest, double longestStep) {
    counted = newest;
    storedStep = longestStep;
    if (newest != null) {
      add(newest, -1);
    }
  }

  /** Plain numbers have no calendar, so only a half-life says what is long. */
  private double harmful(Moment time) {
    double faded = HARMFUL_HALF_LIVES * halfLife;
    return time.clock() == Moment.Clock.NUMBER ? faded : Math.min(HARMFUL_DAYS, faded);
  }

  TimeJumps emptyCopy() {
    return new TimeJumps(halfLife, aligned);
  }

  void add(Moment time, long row) {
    add(time, time, row, 1);
  }

  /**
   * Adds the times of another part, where both are aligned. {@code positions} renumbers its rows.
   */
  void addAll(TimeJumps part, LongUnaryOperator positions) {
    long dropped = part.rows;
    for (Stretch stretch : part.stretches.values()) {
      add(stretch.first, stretch.last, positions.applyAsLong(stretch.firstRow), stretch.rows);
      dropped -= stretch.rows;
    }
    rows += dropped;
  }

  /** Adds some rows of one stretch. {@code row} is the one with the {@code first} time. */
  private void add(Moment first, Moment last, long row, long count) {
    if (origin == null) {
      origin = aligned ? first.startOf(0) : first;
    }
    long index = (long) Math.floor(first.since(origin) * FACTOR / harmful(first));
    int slot = (int) index & (recent.length - 1);
    Stretch current = recent[slot];
    if (current == null || current.index != index) {
      current = stretches.computeIfAbsent(index, unused -> new Stretch(index, first, row));
      recent[slot] = current;
      if (stretches.size() > STRETCH_LIMIT) {
        stretches.pollFirstEntry();
      }
    }
    if (current.first.isAfter(first)) {
      current.first = first;
      current.firstRow = row;
    }
    current.last = Moment.latest(current.last, last);
    current.rows += count;
    rows += count;
  }

  /** The earliest jump, if there is one. */
  @Nullable Jump first() {
    double longest = storedStep;
    long later = stretches.values().stream().mapToLong(stretch -> stretch.rows).sum();
    Moment before = null;
    for (Stretch stretch : stretches.values()) {
      if (before != null) {
        double gap = stretch.first.since(before);
        // Without a history, most rows lying after a gap means that the odd ones lie before it.
        boolean suspect =
            counted != null ? stretch.first.isAfter(counted) : later <= Math.max(1, rows / 10);
        if (suspect && gap > limit(longest, before)) {
          return new Jump(before, stretch.first, stretch.firstRow);
        }
        longest = Math.max(longest, gap);
      }
      longest = Math.max(longest, stretch.last.since(stretch.first));
      later -= stretch.rows;
      before = stretch.last;
    }
    return null;
  }

  private double limit(double longestStep, Moment time) {
    if (longestStep > 0 || time.clock() == Moment.Clock.NUMBER) {
      return Math.max(harmful(time), FACTOR * longestStep);
    }
    return Math.max(harmful(time), Math.min(FIRST_STEP_DAYS, FACTOR * halfLife));
  }

  /** The longest gap so far. Inside a stretch, its whole span stands for the gaps. */
  double longestStep() {
    if (origin == null || Double.isInfinite(harmful(origin))) {
      return 0;
    }
    double longest = storedStep;
    Moment before = null;
    for (Stretch stretch : stretches.values()) {
      longest = Math.max(longest, stretch.last.since(stretch.first));
      longest = Math.max(longest, before == null ? 0 : stretch.first.since(before));
      before = stretch.last;
    }
    return longest;
  }
}
