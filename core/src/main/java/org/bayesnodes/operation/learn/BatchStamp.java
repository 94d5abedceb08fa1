package org.bayesnodes.operation.learn;

import java.util.Objects;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.data.table.Block;

/**
 * A number that tells one batch of rows from another: a hash code of its first block. It is 0 where
 * all those rows hold the same numbers, since different batches of one row, or of zeros, often
 * agree.
 */
final class BatchStamp {
  private long hash;

  private boolean started;
  private boolean varied;

  /** Takes the next block, in which the rows of group -1 do not count. */
  void add(Block block, int[] groups) {

    if (started) {
      return;
    }
    int[] counted = IntStream.range(0, groups.length).filter(i -> groups[i] >= 0).toArray();
    started = counted.length > 0;
    for (int slot = 0; slot < block.width(); slot++) {
      if (block.holdsNumbers(slot)) {
        double[] numbers = block.numbers(slot);
        for (int i : counted) {
          hash = Hashes.next(hash, Double.doubleToLongBits(numbers[i]));
          varied |= numbers[i] != numbers[counted[0]];
        }
      } else {
        for (int i : counted) {
          hash = Hashes.next(hash, Objects.hashCode(block.values(slot)[i]));
        }
      }
    }
  }

  boolean isStarted() {
    return started;
  }

  int value() {
    return varied ? Long.hashCode(hash) : 0;
  }
}
