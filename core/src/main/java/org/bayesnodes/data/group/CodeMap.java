package org.bayesnodes.data.group;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.base.value.PerGroup;

/**
 * A hash map from keys to codes from 0. With many keys a look-up costs cache misses, not work. So
 * the table is small, and its entries hold the keys' {@link PackedKeys packed forms}. With a
 * HashMap instead, a KNIME node takes 30% longer on 2M counts in 100,000 groups.
 */
final class CodeMap {
  private static final int STRIDE = 3;

  /** So few slots are taken that nine keys in ten lie in the first one that is tried. */
  private static final int SLOTS_PER_KEY = 4;

  /** For each slot, where its entry starts, or 0 where it is free. */
  private int[] slots = new int[16];

  /** Each entry is a packed form and its code. The first, that of free slots, has the code -1. */
  private long[] entries = {0, 0, -1};

  private int end = STRIDE;

  /** By code, the key behind a packed form that is only a hash code. */
  private final PerGroup<Object> hashed = new PerGroup<>();

  /**
   * The further keys of such a packed form or code. A HashMap stays fast even if all of them
   * collide.
   */
  private final Map<Object, Integer> others = new HashMap<>();

  private int home(long first, long second) {
    long mixed = (first ^ (second * 0xC2B2AE3D27D4EB4FL)) * 0x9E3779B97F4A7C15L;
    return (int) (((mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L) >>> 32) & (slots.length - 1);
  }

  /** The slot that holds this packed form, or else the free one where it belongs. */
  private int slot(long first, long second) {
    for (int slot = home(first, second); ; slot = (slot + 1) & (slots.length - 1)) {
      int at = slots[slot];
      if (at == 0 || (entries[at] == first && entries[at + 1] == second)) {
        return slot;
      }
    }
  }

  /** The code of key i, or -1. */
  int get(PackedKeys keys, int i) {
    int code = (int) entries[slots[slot(keys.first[i], keys.second[i])] + 2];
    if (keys.isExact(i) || (code >= 0 && Objects.equals(keys.keys[i], hashed.get(code)))) {
      return code;
    }
    return others.getOrDefault(keys.keys[i], -1);
  }

  /** Adds key i, which is not there and not null. */
  void add(PackedKeys keys, int i, int code) {
    int slot = slot(keys.first[i], keys.second[i]);
    if (!keys.isExact(i)) {
      if (slots[slot] != 0 || hashed.get(code) != null) {
        others.put(Objects.requireNonNull(keys.keys[i]), code);
        return;
      }
      hashed.set(code, keys.keys[i]);
    }
    if (end == entries.length) {
      entries = Arrays.copyOf(entries, 2 * end);
    }
    slots[slot] = end;
    entries[end++] = keys.first[i];
    entries[end++] = keys.second[i];
    entries[end++] = code;
    if (end / STRIDE > slots.length / SLOTS_PER_KEY) {
      slots = new int[2 * slots.length];
      for (int at = STRIDE; at < end; at += STRIDE) {
        slots[slot(entries[at], entries[at + 1])] = at;
      }
    }
  }
}
