package org.bayesnodes.data.group;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Each of a block's keys in two longs. Whole numbers and short text fit exactly, and are then
 * compared without a visit to their objects. Any other key is represented by its hash code.
 */
final class PackedKeys {
  /** A packed form's second long ends in a byte that holds the text's length, or one of these. */
  private static final long HASHED = 16;

  private static final long INT = 17;
  private static final long LONG = 18;
  private static final long PAIR = 19;

  final @Nullable Object[] keys;
  final long[] first;
  final long[] second;

  PackedKeys(@Nullable Object[] keys, int count) {
    this.keys = keys;
    first = new long[count];
    second = new long[count];
    for (int i = 0; i < count; i++) {
      Object key = keys[i];
      if (key instanceof String text && pack(text, i)) {
        continue;
      }
      if (key instanceof Integer number) {
        set(i, number, INT);
      } else if (key instanceof Long number) {
        set(i, number, LONG);
      } else {
        set(i, Objects.hashCode(key), HASHED);
      }
    }
  }

  /** Pairs of codes. */
  PackedKeys(int[] left, int[] right) {
    keys = new Object[0];
    first = new long[left.length];
    second = new long[left.length];
    for (int i = 0; i < left.length; i++) {
      set(i, ((long) left[i] << 32) | Integer.toUnsignedLong(right[i]), PAIR);
    }
  }

  static PackedKeys of(Object key) {
    return new PackedKeys(new Object[] {key}, 1);
  }

  private void set(int i, long one, long two) {
    first[i] = one;
    second[i] = two;
  }

  /** Packs up to 15 Latin-1 characters, a byte for each, and tells whether the text is such. */
  private boolean pack(String text, int i) {
    int length = text.length();
    if (length >= HASHED) {
      return false;
    }
    long low = 0;
    long high = 0;
    int bits = 0;
    for (int k = 0; k < length; k++) {
      char character = text.charAt(k);
      bits |= character;
      high = (high << 8) | (low >>> 56);
      low = (low << 8) | character;
    }
    set(i, low, (high << 8) | length);
    return bits <= 0xFF;
  }

  boolean isExact(int i) {
    return second[i] != HASHED;
  }

  int size() {
    return first.length;
  }
}
