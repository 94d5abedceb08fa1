package org.bayesnodes.plot;

import org.bayesnodes.run.Monitor;
import org.jspecify.annotations.Nullable;

/** Gives the host its chances to cancel, and tells a cancellation from a failure to draw. */
final class Pulse {
  private final Monitor monitor;
  private @Nullable RuntimeException cancellation;

  Pulse(Monitor monitor) {
    this.monitor = monitor;
  }

  void beat() {
    try {
      monitor.progress("Drawing the picture", Double.NaN);
    } catch (RuntimeException e) {
      cancellation = e;
      throw e;
    }
  }

  /** Also asks the host again, since a figure's supplier may have called the monitor itself. */
  void throwIfCancelled() {
    if (cancellation != null) {
      throw cancellation;
    }
    beat();
  }
}
