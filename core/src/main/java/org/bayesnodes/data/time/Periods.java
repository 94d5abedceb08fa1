package org.bayesnodes.data.time;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group's total response and size in each period that has rows. The newest 63 or 64 {@linkplain
 * Moment#day days} are periods of their own. Before them come 31 or 32 periods of two days, as many
 * of four, and so on: ten years take about 250. Periods only ever join, so the sums do not depend
 * on how the rows were cut into batches. They are held packed, since there may be millions of
 * groups.
 */
public final class Periods {
  /** Of rows whose time is not known at all. */
  public static final long UNDATED = Long.MIN_VALUE;

  public static final Periods NONE = of(List.of(), UNDATED);

  private static final int OF_EACH_LENGTH = 32;

  /** The most bytes of a packed number. */
  private static final int LONGEST = 10;

  /** The sums of the period that starts on this day. */
  public record Period(long day, double size, double total) {}

  private final long lumpedUntil;
  private final byte[] packed;

  private Periods(long lumpedUntil, byte[] packed) {
    this.lumpedUntil = lumpedUntil;
    this.packed = packed;
  }

  /**
   * Adds up sums that come in any order.
   *
   * @param lumpedUntil all days up to this are one period, which bears its date
   */
  public static Periods of(List<Period> sums, long lumpedUntil) {
    List<Period> sorted = new ArrayList<>(sums);
    sorted.sort(Comparator.comparingLong(Period::day));
    long newest = sorted.isEmpty() ? UNDATED : sorted.get(sorted.size() - 1).day();
    ByteBuffer bytes = ByteBuffer.allocate(LONGEST * (1 + 3 * sorted.size()));
    putWhole(bytes, lumpedUntil - UNDATED);
    long before = 0;
    for (int i = 0; i < sorted.size(); ) {
      long start = start(sorted.get(i).day(), newest, lumpedUntil);
      double size = 0;
      double total = 0;
      for (; i < sorted.size() && start(sorted.get(i).day(), newest, lumpedUntil) == start; i++) {
        size += sorted.get(i).size();
        total += sorted.get(i).total();
      }
      putWhole(bytes, start - before);
      putNumber(bytes, size);
      putNumber(bytes, total);
      before = start;
    }
    return new Periods(lumpedUntil, Arrays.copyOf(bytes.array(), bytes.position()));
  }

  /** The date of the period that holds a day, among days up to the newest. */
  public static long start(long day, long newest, long lumpedUntil) {
    int halvings = 0;
    while ((newest >> (halvings + 1)) - (day >> (halvings + 1)) >= OF_EACH_LENGTH) {
      halvings++;
    }
    return Math.max(day >> halvings << halvings, lumpedUntil);
  }

  public Periods plus(Periods other) {
    if (this == NONE || other == NONE) {
      return this == NONE ? other : this;
    }
    return plus(other.list(), other.lumpedUntil);
  }

  /** These sums together with further ones, as in {@link #of}. */
  public Periods plus(List<Period> more, long until) {
    List<Period> all = list();
    all.addAll(more);
    return of(all, Math.max(lumpedUntil, until));
  }

  /** The same totals, where each of these days has the size 1, whether it had rows or not. */
  public Periods over(DayRanges days) {
    List<Period> all = new ArrayList<>();
    list().forEach(period -> all.add(new Period(period.day(), 0, period.total())));
    for (DayRanges.Stretch stretch : days.ranges()) {
      for (long last = stretch.last(), first; last >= stretch.first(); last = first - 1) {
        long start = start(last, days.last(), lumpedUntil);
        first = start == lumpedUntil ? stretch.first() : Math.max(start, stretch.first());
        all.add(new Period(last, (double) (last - first + 1), 0));
      }
    }
    return of(all, lumpedUntil);
  }

  public long lumpedUntil() {
    return lumpedUntil;
  }

  /** From the oldest to the newest, in a list of its own. */
  public List<Period> list() {
    List<Period> all = new ArrayList<>();
    ByteBuffer bytes = ByteBuffer.wrap(packed);
    whole(bytes);
    for (long day = 0; bytes.hasRemaining(); ) {
      day += whole(bytes);
      all.add(new Period(day, number(bytes), number(bytes)));
    }
    return all;
  }

  /**
   * The stored form. First comes the day up to which all is one period, counted from −2⁶³. Then
   * each period has its first day less the one before, its size and its total. A count is stored
   * plus 1, and any other number as a 0 and a big-endian double. Filled days have the size 0.
   */
  public byte[] bytes() {
    return packed.clone();
  }

  /** Null where the bytes are no periods. */
  public static @Nullable Periods of(byte[] bytes) {
    try {
      Periods read = new Periods(whole(ByteBuffer.wrap(bytes)) + UNDATED, bytes);
      return of(read.list(), read.lumpedUntil);
    } catch (BufferUnderflowException e) {
      return null;
    }
  }

  /** Seven bits to a byte, the lowest first. */
  private static void putWhole(ByteBuffer bytes, long value) {
    long rest = value;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes.put((byte) (rest | 0x80));
    }
    bytes.put((byte) rest);
  }

  private static long whole(ByteBuffer bytes) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes.get();
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  /** A count as itself plus 1, and any other number as 0 and a double. */
  private static void putNumber(ByteBuffer bytes, double value) {
    if (value >= 0 && value < 0x1p53 && value == Math.rint(value)) {
      putWhole(bytes, (long) value + 1);
    } else {
      bytes.put((byte) 0).putDouble(value);
    }
  }

  private static double number(ByteBuffer bytes) {
    long count = whole(bytes);
    return count == 0 ? bytes.getDouble() : (double) (count - 1);
  }
}
