package org.bayesnodes.spark.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.data.table.Block;

/** Some rows of a table, as they were read, on their way to another task. */
public final class Cargo {
  final Block block;
  final long[] origins;
  final List<String> warnings;

  private Cargo(Block block, long[] origins, List<String> warnings) {
    this.warnings = warnings;
    this.block = block;
    this.origins = origins;
  }

  /** Copies these rows of a block, whose first row is at position {@code first} in the part. */
  public static Cargo of(Block block, int[] rows, Part part, long first) {
    List<Object> slots = new ArrayList<>();
    for (int i = 0; i < block.width(); i++) {
      int slot = i;
      slots.add(
          block.holdsNumbers(slot)
              ? Arrays.stream(rows).mapToDouble(row -> block.numbers(slot)[row]).toArray()
              : Arrays.stream(rows).mapToObj(row -> block.values(slot)[row]).toArray());
    }
    return new Cargo(
        new Block(rows.length, slots),
        Arrays.stream(rows).mapToLong(row -> part.origin(first + row)).toArray(),
        List.of());
  }

  /** No rows, but what the reading of them had to say. */
  static Cargo of(List<String> warnings) {
    return new Cargo(new Block(0, List.of()), new long[0], warnings);
  }
}
