package org.bayesnodes.base.run;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Independent pieces of work, which spare cores may take up. It is all that an engine knows of
 * threads: the results come in order, on the calling thread, however many cores there are.
 */
public final class Pieces {
  private Pieces() {}

  /** A lone piece stays on this thread, which leaves the other cores to its own pieces. */
  public static <T> void each(int count, IntFunction<T> work, Consumer<T> receiver) {
    if (count == 1) {
      receiver.accept(work.apply(0));
      return;
    }
    try (Pipeline<T> pipeline = new Pipeline<>(receiver)) {
      IntStream.range(0, count).forEach(piece -> pipeline.submit(() -> work.apply(piece)));
      pipeline.finish();
    }
  }
}
