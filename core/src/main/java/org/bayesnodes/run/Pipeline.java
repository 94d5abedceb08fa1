package org.bayesnodes.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Computes pieces of work on spare cores, and hands the results over in the order of submission, on
 * the submitting thread. So the results never depend on the number of threads, and tables are read
 * and written by one thread only.
 */
public final class Pipeline<T> implements AutoCloseable {
  private static final int IN_FLIGHT = Math.min(16, 2 * Runtime.getRuntime().availableProcessors());

  private final Deque<FutureTask<T>> pending = new ArrayDeque<>();

  /** The pool gets no tasks, only calls to take one. A busy pool would hold on to their results. */
  private final Queue<FutureTask<T>> unstarted = new ConcurrentLinkedQueue<>();

  private final Consumer<T> receiver;

  public Pipeline(Consumer<T> receiver) {
    this.receiver = receiver;
  }

  /** The work on the items from {@code from} up to, but without, {@code to}. */
  @FunctionalInterface
  public interface Slice<T> {
    T compute(int from, int to);
  }

  /** Works through {@code count} items, {@code size} at a time, and reports the progress. */
  public static <T> void slices(
      String step, int count, int size, Monitor monitor, Slice<T> work, Consumer<T> receiver) {
    try (Pipeline<T> pipeline = new Pipeline<>(receiver)) {
      for (int start = 0; start < count; start += size) {
        int from = start;
        monitor.progress(step, (double) from / count);
        pipeline.submit(() -> work.compute(from, Math.min(count, from + size)));
      }
      pipeline.finish();
    }
  }

  /** Queues work. Where enough is under way, first waits for the oldest and hands it over. */
  public void submit(Supplier<T> work) {
    FutureTask<T> task = new FutureTask<>(work::get);
    pending.add(task);
    unstarted.add(task);
    ForkJoinPool.commonPool().execute(this::runNext);
    while (!pending.isEmpty() && (pending.size() > IN_FLIGHT || pending.element().isDone())) {
      handOverOldest();
    }
  }

  /** Hands over all remaining results. */
  public void finish() {
    while (!pending.isEmpty()) {
      handOverOldest();
    }
  }

  private void runNext() {
    FutureTask<T> task = unstarted.poll();
    if (task != null) {
      task.run();
    }
  }

  private void handOverOldest() {
    while (!pending.element().isDone() && !unstarted.isEmpty()) {
      runNext(); // Work rather than wait.
    }
    receiver.accept(await(pending.remove()));
  }

  /** The work's result, or what it threw. */
  static <R> R await(Future<R> work) {
    try {
      return work.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error cause) {
        throw cause;
      }
      throw new IllegalStateException(e);
    }
  }

  /** Drops the work that has not started. */
  @Override
  public void close() {
    unstarted.clear();
  }
}
