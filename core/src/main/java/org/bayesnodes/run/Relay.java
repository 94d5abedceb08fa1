package org.bayesnodes.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs steps one after another on a second thread, while the first goes on reading. */
public final class Relay implements AutoCloseable {
  private static final int IN_FLIGHT = 8;

  private final Deque<Future<?>> pending = new ArrayDeque<>();

  /** Starts its thread with the first step. */
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(steps -> new Thread(steps, "Bayes Nodes"));

  /** Only the second thread uses this. */
  private boolean failed;

  /** Queues a step. Throws what an earlier step threw. */
  public void submit(Runnable step) {
    pending.add(
        thread.submit(
            () -> {
              if (!failed) {
                failed = true;
                step.run();
                failed = false;
              }
            }));
    while (!pending.isEmpty() && (pending.size() > IN_FLIGHT || pending.element().isDone())) {
      Pipeline.await(pending.remove());
    }
  }

  /** Whether steps are piling up, so that the first thread has time to spare. */
  public boolean isBehind() {
    return pending.size() > IN_FLIGHT / 2;
  }

  /** Waits for all steps. */
  public void finish() {
    while (!pending.isEmpty()) {
      Pipeline.await(pending.remove());
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
