package org.bayesnodes.cli.csv;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what recent short cells were read as, since groups and dates repeat. */
final class Memo {
  private static final int SLOTS = 1 << 15;
  private static final int LONGEST = 48;

  private final Function<String, @Nullable Object> reading;
  private final char[] @Nullable [] cells = new char[SLOTS][];
  private final @Nullable Object[] values = new Object[SLOTS];

  Memo(Function<String, @Nullable Object> reading) {
    this.reading = reading;
  }

  @Nullable Object read(char[] text, int from, int to) {
    if (to - from > LONGEST) {
      return reading.apply(new String(text, from, to - from));
    }
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = 31 * hash + text[i];
    }
    int slot = (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
    char[] known = cells[slot];
    if (known == null || !Arrays.equals(known, 0, known.length, text, from, to)) {
      values[slot] = reading.apply(new String(text, from, to - from));
      cells[slot] = Arrays.copyOfRange(text, from, to);
    }
    return values[slot];
  }
}
