package org.bayesnodes.data.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows, column by column. A slot holds either numbers, where NaN is a missing cell, or
 * values, where null is one. The arrays may be longer than {@link #size}.
 */
public final class Block {
  private final Object[] slots;
  private final int size;
  private final Map<Integer, List<String>> levels = new HashMap<>();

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

  /** Puts numbers in the place of a slot's values. They may be positions among these names. */
  void encode(int slot, double[] numbers, List<String> names) {
    slots[slot] = numbers;
    levels.put(slot, names);
  }

  /** The names that a slot's numbers stand for, or none. */
  public List<String> levels(int slot) {
    return levels.getOrDefault(slot, List.of());
  }
}
