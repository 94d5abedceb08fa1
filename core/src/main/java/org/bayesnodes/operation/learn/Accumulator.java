package org.bayesnodes.operation.learn;

import java.util.function.LongUnaryOperator;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.Pass;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/** Turns one run's stream of rows into a summary per group. */
interface Accumulator<S> extends ObservationReader.Receiver, AutoCloseable {
  /** Call once after the last rows. */
  default void finish(Monitor monitor) {}

  /**
   * The summary of the group's rows. Several threads may ask.
   *
   * @param now the newest time, up to which a half-life fades them
   */
  S summary(int group, @Nullable Moment now, Monitor monitor);

  /** A pass over those of the group's rows that are kept here. Several threads may ask. */
  default double[] sum(int group, Pass pass, Monitor monitor) {
    return new double[0];
  }

  /** How many of the group's batches are still to be worked on. */
  default int batches(int group) {
    return 0;
  }

  /** What a part hands on of the group's rows, whose newest time is {@code last}. */
  default Object piece(int group, @Nullable Moment last, LongUnaryOperator positions) {
    return summary(group, last, Monitor.NONE);
  }

  /** Takes the {@link #piece} of another part, in place of its rows. */
  void absorb(int group, Object piece, @Nullable Moment last);

  @Override
  default void close() {}
}
