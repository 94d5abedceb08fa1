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
  private boolean hasHashed;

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
        hasHashed = true;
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

  /**
   * Packs up to 15 Latin-1 characters, and tells whether the text is such. Runs of four, which may
   * overlap, take half the time of a loop over the characters.
   */
  private boolean pack(String text, int i) {
    int length = text.length();
    if (length >= HASHED) {
      return false;
    }
    long start = length >= 4 ? four(text, 0) : fewerThanFour(text);
    long next = length > 8 ? four(text, 4) : 0;
    long end = length > 4 ? four(text, length - 4) : 0;
    // Character 7 is in the next run too, so the length takes its place.
    long rest = length > 12 ? four(text, 7) & ~0xFFFFL : 0;
    set(i, start | (next << 8), rest | (end << 8) | length);
    return ((start | next | end | rest) & 0xFF00FF00FF00FF00L) == 0;
  }

  /** Four characters in 16 bits each. Those of Latin-1 leave every second byte free. */
  private static long four(String text, int from) {
    return text.charAt(from)
        | ((long) text.charAt(from + 1) << 16)
        | ((long) text.charAt(from + 2) << 32)
        | ((long) text.charAt(from + 3) << 48);
  }

  private static long fewerThanFour(String text) {
    long characters = 0;
    for (int k = 0; k < text.length(); k++) {
      characters = (characters << 16) | text.charAt(k);
    }
    return characters;
  }

  boolean isExact(int i) {
    return second[i] != HASHED;
  }

  /** Whether any key is not {@linkplain #isExact exact}. */
  boolean hasHashed() {
    return hasHashed;
  }

  int size() {
    return first.length;
  }
}
