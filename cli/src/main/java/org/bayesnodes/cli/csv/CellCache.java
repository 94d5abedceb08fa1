package org.bayesnodes.cli.csv;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what recent short cells were read as, since groups and dates repeat. */
final class CellCache {
  private static final int SLOTS = 1 << 15;
  private static final int LONGEST = 48;

  private final Function<String, @Nullable Object> reading;
  private final @Nullable String[] cells = new String[SLOTS];
  private final @Nullable Object[] values = new Object[SLOTS];

  CellCache(Function<String, @Nullable Object> reading) {
    this.reading = reading;
  }

  @Nullable Object read(String cell) {
    if (cell.length() > LONGEST) {
      return reading.apply(cell);
    }
    int slot = (cell.hashCode() * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
    if (!cell.equals(cells[slot])) {
      values[slot] = reading.apply(cell);
      cells[slot] = cell;
    }
    return values[slot];
  }
}
