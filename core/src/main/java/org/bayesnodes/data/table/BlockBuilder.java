package org.bayesnodes.data.table;

import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.base.value.Cells;
import org.jspecify.annotations.Nullable;

/** Builds an output block cell by cell, row after row. */
public final class BlockBuilder implements Cells {
  private final @Nullable Object[] slots;
  private int capacity;

  /** The row at which the columns get arrays of a new capacity. */
  private int growth;

  private int column;
  private int row;

  /** It grows if there are more rows than expected. */
  public BlockBuilder(Schema schema, int expectedRows) {
    this.slots = new Object[schema.size()];
    this.capacity = Math.max(1, expectedRows);
  }

  @Override
  public BlockBuilder number(double number) {
    if (row == growth) {
      slots[column] =
          slots[column] instanceof double[] old
              ? Arrays.copyOf(old, capacity)
              : new double[capacity];
    }
    ((double[]) Objects.requireNonNull(slots[column]))[row] = Cells.finite(number);
    return advance();
  }

  @Override
  public BlockBuilder value(@Nullable Object value) {
    if (row == growth) {
      slots[column] =
          slots[column] instanceof Object[] old
              ? Arrays.copyOf(old, capacity)
              : new Object[capacity];
    }
    ((@Nullable Object[]) Objects.requireNonNull(slots[column]))[row] = value;
    return advance();
  }

  private BlockBuilder advance() {
    if (++column == slots.length) {
      column = 0;
      if (++row == capacity) {
        growth = row;
        capacity *= 2;
      }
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
