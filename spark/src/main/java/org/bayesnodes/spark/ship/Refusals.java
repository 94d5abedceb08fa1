package org.bayesnodes.spark.ship;

import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;

/** Brings a refusal out of the failed job in which Spark has wrapped it. */
public final class Refusals {
  private Refusals() {}

  /** Does the work, and throws core's own exception where a task has refused its input. */
  public static <T> T unwrapped(Supplier<T> work) {
    try {
      return work.get();
    } catch (Exception failure) { // Scala throws checked exceptions without declaring them.
      for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
        if (cause instanceof InputException refusal) {
          throw new InputException(String.valueOf(refusal.getMessage()), failure);
        }
      }
      throw failure;
    }
  }
}
