package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.data.table.Block;
import org.jspecify.annotations.Nullable;

/**
 * Tells one batch of rows from another. It has a hash code of the rows in any order, and one of the
 * rows in their order, which is all that tells two nights of yes and no apart.
 *
 * <p>Nights of a few small counts often agree. So a batch has a stamp only if its responses are so
 * varied that even Poisson counts with the likeliest means agree less than once in a million.
 */
final class BatchStamp {
  private static final int VALUES_IN_ANY_ORDER = 12;
  private static final int VALUES_IN_ORDER = 8;

  /** Each change of the response from one row to the next is worth at least one bit. */
  private static final int CHANGES_IN_ORDER = 20;

  private long unordered;
  private long ordered;
  private long rows;

  /** The first different responses. */
  private final double[] values = new double[VALUES_IN_ANY_ORDER];

  private int distinct;
  private long changes;
  private double previous = Double.NaN;

  /** Whether the rows differ in any of their numbers. */
  private boolean varied;

  /** Takes the next block, in which the rows of group -1 do not count. */
  void add(Block block, double[] response, int[] groups) {
    long[] hashes = hashes(block, groups.length);
    for (int i = 0; i < groups.length; i++) {
      if (groups[i] >= 0) {
        unordered += hashes[i];
        ordered = Hashes.next(ordered, hashes[i]);
        if (response[i] != previous) {
          changes += rows == 0 ? 0 : 1;
          previous = response[i];
          addValue(previous);
        }
        rows++;
      }
    }
    varied = varied || changes > 0 || differ(block, groups);
  }

  private static long[] hashes(Block block, int size) {
    long[] hashes = new long[size];
    for (int slot = 0; slot < block.width(); slot++) {
      if (!block.holdsNumbers(slot)) {
        @Nullable Object[] cells = block.values(slot);
        for (int i = 0; i < size; i++) {
          hashes[i] = Hashes.next(hashes[i], Objects.hashCode(cells[i]));
        }
        continue;
      }
      double[] numbers = block.numbers(slot);
      List<String> levels = block.levels(slot);
      for (int i = 0; i < size; i++) {
        // A level's code depends on the order of the rows, and its name does not.
        long cell =
            levels.isEmpty() || !(numbers[i] >= 0)
                ? Double.doubleToRawLongBits(numbers[i])
                : levels.get((int) numbers[i]).hashCode();
        hashes[i] = Hashes.next(hashes[i], cell);
      }
    }
    // One more round, or rows that differ in the last cell alone would add up almost linearly.
    for (int i = 0; i < size; i++) {
      hashes[i] = Hashes.next(0, hashes[i]);
    }
    return hashes;
  }

  private static boolean differ(Block block, int[] groups) {
    for (int slot = 0; slot < block.width(); slot++) {
      int first = -1;
      for (int i = 0; i < groups.length && block.holdsNumbers(slot); i++) {
        if (groups[i] >= 0) {
          first = first < 0 ? i : first;
          if (Double.compare(block.numbers(slot)[i], block.numbers(slot)[first]) != 0) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private void addValue(double value) {
    if (distinct == values.length) {
      return;
    }
    for (int i = 0; i < distinct; i++) {
      if (values[i] == value) {
        return;
      }
    }
    values[distinct++] = value;
  }

  /** The stamp of two parts of a batch together. The order counts only within each. */
  BatchStamp plus(BatchStamp other) {
    BatchStamp sum = new BatchStamp();
    for (BatchStamp part : List.of(this, other)) {
      sum.unordered += part.unordered;
      sum.ordered += part.ordered;
      sum.rows += part.rows;
      sum.changes += part.changes;
      sum.varied |= part.varied;
      Arrays.stream(part.values, 0, part.distinct).forEach(sum::addValue);
    }
    return sum;
  }

  /** Whether any row counted. */
  boolean hasRows() {
    return rows > 0;
  }

  /** A hash code of the batch; 0 where all its rows hold the same numbers, as single rows do. */
  int hash() {
    return varied ? Long.hashCode(ordered) : 0;
  }

  /** Null where another batch may well be the same. */
  @Nullable Integer stamp() {
    if (distinct >= VALUES_IN_ANY_ORDER) {
      return Long.hashCode(unordered);
    }
    return distinct >= VALUES_IN_ORDER || changes >= CHANGES_IN_ORDER
        ? (Integer) Long.hashCode(ordered)
        : null;
  }
}
