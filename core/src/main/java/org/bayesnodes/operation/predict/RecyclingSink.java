package org.bayesnodes.operation.predict;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.math.algebra.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Passes blocks of numbers on, and hands out their arrays again once the sink is done with them.
 * Those are still in the cache, where fresh ones would be fetched from memory and zeroed.
 */
final class RecyclingSink implements Sink {
  private final Sink sink;
  private final int width;
  private final Deque<double[][]> spare = new ArrayDeque<>();
  private @Nullable Block last;

  RecyclingSink(Sink sink, int width) {
    this.sink = sink;
    this.width = width;
  }

  /** Arrays for the next block, which is no larger than those before it. They may hold anything. */
  double[][] columns(int rows) {
    return spare.isEmpty() ? Vectors.matrix(width, rows) : spare.pop();
  }

  @Override
  public void write(Block block) {
    sink.write(block);
  }

  @Override
  public void writeAll(Source blocks) {
    sink.writeAll(
        () -> {
          if (last != null) {
            spare.push(IntStream.range(0, width).mapToObj(last::numbers).toArray(double[][]::new));
          }
          last = blocks.next();
          return last;
        });
  }
}
