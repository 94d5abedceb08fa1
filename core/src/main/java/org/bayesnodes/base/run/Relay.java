package org.bayesnodes.base.run;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * A {@linkplain Pipeline#serial serial pipeline} whose pieces have three stages: a preparation,
 * which needs no order, and then a first and a second stage, each of which runs in order. One other
 * thread does all three for as long as it keeps up. As it falls behind, the submitting thread takes
 * over the preparations, and then the first stages. With all three left to the other thread, a
 * KNIME node takes 15% longer on 2M counts in 10,000 groups.
 */
public final class Relay implements AutoCloseable {
  /** A first stage. It gives the second, which may run beside the first stages of later pieces. */
  @FunctionalInterface
  public interface Stage {
    Runnable run();
  }

  private final Pipeline<Boolean> pieces = Pipeline.serial(done -> {});
  private final Queue<FutureTask<Runnable>> firstStages = new ConcurrentLinkedQueue<>();

  /** Held by the one thread that is running first stages. */
  private final ReentrantLock turn = new ReentrantLock();

  /** Queues a preparation, which gives the first stage. It must not throw. */
  public void submit(Supplier<Stage> preparation) {
    Stage stage = pieces.isBehind() ? preparation.get() : () -> preparation.get().run();
    FutureTask<Runnable> first = new FutureTask<>(stage::run);
    firstStages.add(first);
    pieces.submit(
        () -> {
          // If the submitting thread has the turn, it runs all the stages that it has queued.
          if (turn.tryLock()) {
            runUpTo(first);
          }
          Pipeline.await(first).run();
          return true;
        });
    if (pieces.isFull()) {
      turn.lock();
      runUpTo(first);
    }
  }

  /** Takes over the turn, and gives it up at the end. */
  private void runUpTo(FutureTask<?> last) {
    try {
      while (!last.isDone()) {
        firstStages.remove().run();
      }
    } finally {
      turn.unlock();
    }
  }

  /** Waits until all pieces are done. */
  public void finish() {
    pieces.finish();
  }

  @Override
  public void close() {
    pieces.close();
  }
}
