package org.bayesnodes.base.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Computes pieces of work on other threads, and hands the results over in the order of submission,
 * on the submitting thread. So the results never depend on the number of threads, and tables are
 * read and written by one thread only. What a piece throws is thrown in its result's place.
 */
public final class Pipeline<T> implements AutoCloseable {
  private static final int PARALLEL_IN_FLIGHT =
      Math.min(16, 2 * Runtime.getRuntime().availableProcessors());
  private static final int SERIAL_IN_FLIGHT = 8;

  private final Deque<FutureTask<T>> pending = new ArrayDeque<>();

  /** The pool gets no tasks, only calls to take one. A busy pool would hold on to their results. */
  private final Queue<FutureTask<T>> unstarted = new ConcurrentLinkedQueue<>();

  private final Consumer<T> receiver;
  private final boolean serial;
  private final int inFlight;

  /** Held by the one thread that is running a piece of serial work. */
  private final ReentrantLock turn = new ReentrantLock();

  /** Whether a piece of serial work has thrown. It is used only with the turn held. */
  private boolean failed;

  /** A pipeline whose pieces run side by side, on spare cores. */
  public Pipeline(Consumer<T> receiver) {
    this(receiver, false);
  }

  private Pipeline(Consumer<T> receiver, boolean serial) {
    this.receiver = receiver;
    this.serial = serial;
    inFlight = serial ? SERIAL_IN_FLIGHT : PARALLEL_IN_FLIGHT;
  }

  /**
   * A pipeline whose pieces run one after another, while the submitting thread goes on. Each sees
   * what those before it did, and none runs after one has thrown.
   */
  public static <T> Pipeline<T> serial(Consumer<T> receiver) {
    return new Pipeline<>(receiver, true);
  }

  /** The work on the items from {@code from} up to, but without, {@code to}. */
  @FunctionalInterface
  public interface Slice<T> {
    T compute(int from, int to);
  }

  /** Works through {@code count} items, {@code size} at a time, and reports those that are done. */
  public static <T> void slices(
      String step, int count, int size, Monitor monitor, Slice<T> work, Consumer<T> receiver) {
    double[] done = {0};
    Consumer<T> reporting =
        result -> {
          receiver.accept(result);
          done[0] += size;
          monitor.progress(step, Math.min(1, done[0] / count));
        };
    monitor.progress(step, 0);
    Pieces.each(
        (int) ((count + size - 1L) / size),
        slice -> work.compute(slice * size, (int) Math.min(count, (slice + 1L) * size)),
        reporting);
  }

  /** Queues work. Where enough is under way, first waits for the oldest and hands it over. */
  public void submit(Supplier<T> work) {
    start(work);
    while (!pending.isEmpty() && (pending.size() > inFlight || pending.element().isDone())) {
      handOverOldest();
    }
  }

  /** Hands over exactly one result of a source, and has its next few computed in advance. */
  public void pull(Supplier<T> source) {
    while (pending.size() < inFlight / 2) {
      start(source);
    }
    handOverOldest();
  }

  /** Whether work is piling up, so that the submitting thread has time to spare. */
  boolean isBehind() {
    return pending.size() > inFlight / 2;
  }

  /** Whether the next submission may have to wait. */
  boolean isFull() {
    return pending.size() >= inFlight;
  }

  /** Hands over all remaining results. */
  public void finish() {
    while (!pending.isEmpty()) {
      handOverOldest();
    }
  }

  /** Hands over the next result, if any remains. */
  public void finishOne() {
    if (!pending.isEmpty()) {
      handOverOldest();
    }
  }

  private void start(Supplier<T> work) {
    FutureTask<T> task = new FutureTask<>(serial ? () -> unlessFailed(work) : work::get);
    pending.add(task);
    unstarted.add(task);
    if (!serial) {
      Threads.forParallelWork().execute(this::runNext);
    } else if (!turn.isLocked()) {
      Threads.forSerialWork().execute(this::runAll);
    }
  }

  private T unlessFailed(Supplier<T> work) {
    if (failed) {
      throw new CancellationException("An earlier piece of work failed");
    }
    failed = true;
    T result = work.get();
    failed = false;
    return result;
  }

  /** Looks again after giving up the turn, since no thread is called while the turn is held. */
  private void runAll() {
    boolean ran = true;
    while (ran && !unstarted.isEmpty()) {
      ran = runNext();
    }
  }

  /** Runs the next piece, if there is one. False if it is another thread's turn. */
  private boolean runNext() {
    if (serial && !turn.tryLock()) {
      return false;
    }
    try {
      FutureTask<T> task = unstarted.poll();
      if (task != null) {
        task.run();
      }
      return true;
    } finally {
      if (serial) {
        turn.unlock();
      }
    }
  }

  /** Works rather than waits, so that a run also ends if the pool has no thread for it. */
  private void handOverOldest() {
    boolean ran = true;
    while (ran && !pending.element().isDone() && !unstarted.isEmpty()) {
      ran = runNext();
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
