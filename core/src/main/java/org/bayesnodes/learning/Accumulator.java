package org.bayesnodes.learning;

import org.bayesnodes.time.Moment;
import org.jspecify.annotations.Nullable;

/** Turns one run's stream of rows into a summary per group. */
interface Accumulator<S> extends ObservationReader.Receiver, AutoCloseable {
  /** Call once after the last rows. */
  default void finish() {}

  /**
   * The summary of the group's rows. Several threads may ask.
   *
   * @param now the newest time, up to which a half-life fades them
   */
  S summary(int group, @Nullable Moment now);

  @Override
  default void close() {}
}
