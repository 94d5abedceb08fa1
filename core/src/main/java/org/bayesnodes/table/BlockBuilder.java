package org.bayesnodes.table;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds an output block cell by cell, row after row. */
public final class BlockBuilder {
  private final @Nullable Object[] slots;
  private final int capacity;
  private int column;
  private int row;

  public BlockBuilder(Schema schema, int capacity) {
    this.slots = new Object[schema.size()];
    this.capacity = capacity;
  }

  /** A number as it goes into a table: one that overflowed is missing. */
  public static double finite(double number) {
    return Double.isInfinite(number) ? Double.NaN : number;
  }

  /** The next cell, in a column of numbers. */
  public BlockBuilder number(double number) {
    if (row == 0) {
      slots[column] = new double[capacity];
    }
    ((double[]) Objects.requireNonNull(slots[column]))[row] = finite(number);
    return advance();
  }

  /** The next cell, in a column of values. */
  public BlockBuilder value(@Nullable Object value) {
    if (row == 0) {
      slots[column] = new Object[capacity];
    }
    ((@Nullable Object[]) Objects.requireNonNull(slots[column]))[row] = value;
    return advance();
  }

  /** The next cells, in columns of numbers, are missing. */
  public BlockBuilder missing(int cells) {
    for (int i = 0; i < cells; i++) {
      number(Double.NaN);
    }
    return this;
  }

  private BlockBuilder advance() {
    if (++column == slots.length) {
      column = 0;
      row++;
    }
    return this;
  }

  /** Writes the rows, if there are any. */
  public void writeTo(Sink sink) {
    if (row > 0) {
      sink.write(new Block(row, Arrays.asList(slots)));
    }
  }
}
