package org.bayesnodes.operation.learn;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One group's events on each day that has any. It is a hash table in one array: with a HashMap,
 * shuffled rows spent most of their time following its references.
 */
final class DayTotals {
  /** For each slot, the day and the bits of its total, which are 0 where the slot is free. */
  private long[] table = new long[8];

  private int size;

  private long firstRow = Long.MAX_VALUE;

  /** Adds a row. */
  void add(long day, double events) {
    firstRow = Math.min(firstRow, day);
    if (events == 0) {
      return;
    }
    int at = slot(day);
    size += table[at + 1] == 0 ? 1 : 0;
    table[at] = day;
    table[at + 1] = Double.doubleToRawLongBits(Double.longBitsToDouble(table[at + 1]) + events);
    if (8L * size > 3L * table.length) {
      long[] old = table;
      table = new long[2 * old.length];
      size = 0;
      addAll(old);
    }
  }

  void add(DayTotals other) {
    firstRow = Math.min(firstRow, other.firstRow);
    addAll(other.table);
  }

  /** The day of the first row, whose count may be 0; null without any. */
  @Nullable Long firstRow() {
    return firstRow == Long.MAX_VALUE ? null : firstRow;
  }

  private void addAll(long[] slots) {
    for (int at = 0; at < slots.length; at += 2) {
      if (slots[at + 1] != 0) {
        add(slots[at], Double.longBitsToDouble(slots[at + 1]));
      }
    }
  }

  /** The slot that holds the day, or else the free one where it belongs. */
  private int slot(long day) {
    int mask = table.length - 2;
    int at = (int) ((day * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (table[at + 1] != 0 && table[at] != day) {
      at = (at + 2) & mask;
    }
    return at;
  }

  /** The days in ascending order. */
  long[] days() {
    long[] days = new long[size];
    for (int at = 0, next = 0; next < size; at += 2) {
      if (table[at + 1] != 0) {
        days[next++] = table[at];
      }
    }
    Arrays.sort(days);
    return days;
  }

  /** The total on each of these days. */
  double[] on(long[] days) {
    double[] events = new double[days.length];
    for (int i = 0; i < days.length; i++) {
      events[i] = Double.longBitsToDouble(table[slot(days[i]) + 1]);
    }
    return events;
  }
}
