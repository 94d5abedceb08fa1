package org.bayesnodes.base.run;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** The one source of the threads that help a run. */
public final class Threads {
  private static final Executor EXTRA = Executors.newCachedThreadPool(Threads::daemon);

  private static volatile @Nullable Executor hostPool;

  private Threads() {}

  /**
   * Takes all threads from the host's pool, or with null from Java's again. The pool must accept
   * every call without blocking, but may be slow to run it: a run does itself what nobody takes up.
   */
  public static void takeFrom(@Nullable Executor pool) {
    hostPool = pool;
  }

  /** For pieces of work that run side by side. */
  static Executor forParallelWork() {
    Executor pool = hostPool;
    return pool != null ? pool : ForkJoinPool.commonPool();
  }

  /**
   * For steps that run one after another. They may hand out parallel work, so they must not occupy
   * the common pool, which has only one thread on two cores.
   */
  static Executor forSerialWork() {
    Executor pool = hostPool;
    return pool != null ? pool : EXTRA;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "Bayes Nodes");
    thread.setDaemon(true);
    return thread;
  }
}
