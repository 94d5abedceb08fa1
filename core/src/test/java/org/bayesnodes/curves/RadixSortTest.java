package org.bayesnodes.curves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RadixSortTest {
  @Test
  void agreesWithAStableSortOnTheHighBits() {
    SplittableRandom random = new SplittableRandom(1);
    for (int size : new int[] {0, 1, 2, 5000}) {
      for (int bits : new int[] {10, 23, 31, 32, 53, 64}) {
        long[] keys = random.longs(size).map(key -> key >>> (Long.SIZE - bits)).toArray();
        long[] expected =
            Arrays.stream(keys)
                .boxed()
                .sorted(Comparator.comparingLong(key -> key >>> 20))
                .mapToLong(key -> key)
                .toArray();
        assertThat(RadixSort.sorted(keys, 20)).isEqualTo(expected);
      }
    }
  }
}
