package org.bayesnodes.curves;

import java.util.Arrays;

/**
 * Sorts keys by their high bits, a digit at a time. It stands in for {@code Arrays.sort}, which
 * took a sixth of the time to learn a curve from a million rows.
 */
final class RadixSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

  private RadixSort() {}

  /**
   * The keys in the unsigned order of their bits from {@code lowestBit} up. Those that tie keep
   * their order. Takes over the array.
   */
  static long[] sorted(long[] keys, int lowestBit) {
    long differing = 0;
    for (long key : keys) {
      differing |= key ^ keys[0];
    }
    long[] from = keys;
    long[] to = new long[keys.length];
    int[] next = new int[DIGIT_MASK + 2];
    for (int shift = lowestBit;
        shift < Long.SIZE && differing >>> shift != 0;
        shift += DIGIT_BITS) {
      Arrays.fill(next, 0);
      for (long key : from) {
        next[digit(key, shift) + 1]++;
      }
      for (int digit = 1; digit < next.length; digit++) {
        next[digit] += next[digit - 1];
      }
      for (long key : from) {
        to[next[digit(key, shift)]++] = key;
      }
      long[] spare = from;
      from = to;
      to = spare;
    }
    return from;
  }

  private static int digit(long key, int shift) {
    return (int) (key >>> shift) & DIGIT_MASK;
  }
}
