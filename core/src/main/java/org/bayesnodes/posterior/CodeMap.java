package org.bayesnodes.posterior;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hash map from objects to codes from 0. With many keys a look-up costs cache misses, not work.
 * So whole blocks are looked up in short loops, in which the misses of many rows overlap.
 */
final class CodeMap {
  /** Each key's hash in the upper half, and its position in {@link #keys} plus 1 in the lower. */
  private long[] table = new long[16];

  private @Nullable Object[] keys = new Object[8];
  private int[] codes = new int[8];
  private int size;

  /** Keys whose hash another key has. A HashMap stays fast even if that is all of them. */
  private final Map<Object, Integer> collided = new HashMap<>();

  private static int hash(@Nullable Object key) {
    return Objects.hashCode(key) * 0x9E3779B9;
  }

  /** The slot that holds this hash, or else the free one where it belongs. */
  private int slot(int hash) {
    int mask = table.length - 1;
    int slot = hash >>> Integer.numberOfLeadingZeros(mask);
    while (table[slot] != 0 && (int) (table[slot] >> 32) != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** The key's code, or -1. */
  int get(Object key) {
    int position = (int) table[slot(hash(key))] - 1;
    if (position < 0) {
      return -1;
    }
    return key.equals(keys[position]) ? codes[position] : collided.getOrDefault(key, -1);
  }

  /** Puts the code of each value in {@code found}, or -1 where {@link #get} has to decide. */
  void getAll(@Nullable Object[] values, int[] found) {
    for (int i = 0; i < found.length; i++) {
      found[i] = hash(values[i]);
    }
    for (int i = 0; i < found.length; i++) {
      found[i] = (int) table[slot(found[i])] - 1;
    }
    for (int i = 0; i < found.length; i++) {
      int position = found[i];
      found[i] = position >= 0 && Objects.equals(keys[position], values[i]) ? codes[position] : -1;
    }
  }

  /** Adds a key that is not there. */
  void add(Object key, int code) {
    int hash = hash(key);
    int slot = slot(hash);
    if (table[slot] != 0) {
      collided.put(key, code);
      return;
    }
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      codes = Arrays.copyOf(codes, 2 * size);
    }
    // A copy of the text lies beside the other keys in memory, not among its table's cells.
    keys[size] = key instanceof String text ? String.valueOf(text.toCharArray()) : key;
    codes[size++] = code;
    table[slot] = ((long) hash << 32) | size;
    if (2 * size > table.length) {
      long[] old = table;
      table = new long[2 * old.length];
      for (long entry : old) {
        if (entry != 0) {
          table[slot((int) (entry >> 32))] = entry;
        }
      }
    }
  }
}
