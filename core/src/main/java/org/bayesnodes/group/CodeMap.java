package org.bayesnodes.group;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.value.PerGroup;

/**
 * A hash map from keys to codes from 0. With many keys a look-up costs cache misses, not work. So a
 * key's {@link PackedKeys packed form} and code lie side by side, and whole blocks are looked up in
 * short loops, in which the misses of many rows overlap.
 */
final class CodeMap {
  private static final int STRIDE = 3;

  /** For each slot: the packed form, and the code plus 1, or 0 where the slot is free. */
  private long[] table = new long[16 * STRIDE];

  private int shift = Long.SIZE - 4;
  private int size;

  /** By code, the key behind a packed form that is only a hash code. */
  private final PerGroup<Object> hashed = new PerGroup<>();

  /**
   * The further keys of such a packed form or code. A HashMap stays fast even if all of them
   * collide.
   */
  private final Map<Object, Integer> others = new HashMap<>();

  private int home(long first, long second) {
    long mixed = (first ^ (second * 0xC2B2AE3D27D4EB4FL)) * 0x9E3779B97F4A7C15L;
    return STRIDE * (int) (((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> shift);
  }

  /** The slot that holds this packed form, or else the free one where it belongs. */
  private int slot(long first, long second) {
    int at = home(first, second);
    while (table[at + 2] != 0 && (table[at] != first || table[at + 1] != second)) {
      at = at + STRIDE == table.length ? 0 : at + STRIDE;
    }
    return at;
  }

  /** The code of key i, or -1. */
  int get(PackedKeys keys, int i) {
    int code = (int) table[slot(keys.first[i], keys.second[i]) + 2] - 1;
    if (keys.isExact(i) || (code >= 0 && Objects.equals(keys.keys[i], hashed.get(code)))) {
      return code;
    }
    return others.getOrDefault(keys.keys[i], -1);
  }

  /** Each key's code, or -1. */
  int[] getAll(PackedKeys keys) {
    int[] codes = new int[keys.size()];
    // Without a branch to mispredict, this first visit fetches all the slots at full speed.
    for (int i = 0; i < codes.length; i++) {
      int at = home(keys.first[i], keys.second[i]);
      long difference = (table[at] ^ keys.first[i]) | (table[at + 1] ^ keys.second[i]);
      codes[i] = ((int) table[at + 2] - 1) | (int) ((difference | -difference) >> 63);
    }
    for (int i = 0; i < codes.length; i++) {
      if (codes[i] < 0 || !keys.isExact(i)) {
        codes[i] = get(keys, i);
      }
    }
    return codes;
  }

  /** Adds key i, which is not there and not null. */
  void add(PackedKeys keys, int i, int code) {
    int at = slot(keys.first[i], keys.second[i]);
    if (!keys.isExact(i)) {
      if (table[at + 2] != 0 || hashed.get(code) != null) {
        others.put(Objects.requireNonNull(keys.keys[i]), code);
        return;
      }
      hashed.set(code, keys.keys[i]);
    }
    table[at] = keys.first[i];
    table[at + 1] = keys.second[i];
    table[at + 2] = code + 1L;
    if (2L * STRIDE * ++size > table.length) {
      long[] old = table;
      table = new long[2 * old.length];
      shift--;
      for (int from = 0; from < old.length; from += STRIDE) {
        if (old[from + 2] != 0) {
          System.arraycopy(old, from, table, slot(old[from], old[from + 1]), STRIDE);
        }
      }
    }
  }
}
