package org.bayesnodes.spark;

import org.bayesnodes.base.run.Threads;

/** How core runs inside a task. */
final class Tasks {
  private Tasks() {}

  /** Spark has given the task one core, so core does all its work on the task's own thread. */
  static void begin() {
    Threads.takeFrom(Runnable::run);
  }
}
