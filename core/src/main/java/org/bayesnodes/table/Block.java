package org.bayesnodes.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows, column by column. A slot holds either numbers, where NaN is a missing cell, or
 * values, where null is one. The arrays may be longer than {@link #size}.
 */
public final class Block {
  private final Object[] slots;
  private final int size;

  /** Takes over the arrays, each a {@code double[]} or an {@code Object[]}. */
  public Block(int size, List<?> slots) {
    this.size = size;
    this.slots = slots.toArray();
  }

  /** An empty block with room for {@code capacity} rows of these fields. */
  public static Block allocate(List<Field> fields, int capacity) {
    List<Object> slots = new ArrayList<>();
    for (Field field : fields) {
      slots.add(field.form() == Field.Form.NUMBER ? new double[capacity] : new Object[capacity]);
    }
    return new Block(capacity, slots);
  }

  /** A view of the first {@code rows} rows. */
  public Block head(int rows) {
    return new Block(rows, Arrays.asList(slots));
  }

  public int size() {
    return size;
  }

  public int width() {
    return slots.length;
  }

  public boolean holdsNumbers(int slot) {
    return slots[slot] instanceof double[];
  }

  public double[] numbers(int slot) {
    return (double[]) slots[slot];
  }

  public @Nullable Object[] values(int slot) {
    return (@Nullable Object[]) slots[slot];
  }
}
