package org.bayesnodes.base.run;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A {@linkplain Pipeline#serial serial pipeline} whose pieces have three stages: a preparation,
 * which needs no order, and then a first and a second stage, each of which runs in order. One other
 * thread does all three for as long as it keeps up. As it falls behind, the submitting thread takes
 * over the preparations, and then the first stages.
 */
public final class Relay<T> implements AutoCloseable {
  /** A stage, which gives the second one. */
  @FunctionalInterface
  public interface FirstStage<T> {
    Supplier<T> run();
  }

  private final Pipeline<T> pieces;
  private final Queue<FutureTask<Supplier<T>>> firstStages = new ConcurrentLinkedQueue<>();

  /** Held by the one thread that is running first stages. */
  private final ReentrantLock turn = new ReentrantLock();

  public Relay(Consumer<T> receiver) {
    pieces = Pipeline.serial(receiver);
  }

  /** Queues a preparation, which gives the first stage. It must not throw. */
  public void submit(Supplier<FirstStage<T>> preparation) {
    FirstStage<T> stage = pieces.isBehind() ? preparation.get() : () -> preparation.get().run();
    FutureTask<Supplier<T>> first = new FutureTask<>(stage::run);
    firstStages.add(first);
    pieces.submit(
        () -> {
          // If the submitting thread has the turn, it runs all the stages that it has queued.
          if (turn.tryLock()) {
            runUpTo(first);
          }
          return Pipeline.await(first).get();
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

  /** Hands over all remaining results. */
  public void finish() {
    pieces.finish();
  }

  @Override
  public void close() {
    pieces.close();
  }
}
