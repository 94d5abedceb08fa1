package org.bayesnodes.picture;

import org.bayesnodes.base.run.Monitor;
import org.jspecify.annotations.Nullable;

/** Gives the host its chances to cancel, and tells a cancellation from a failure to draw. */
final class CancelCheck {
  private final Monitor monitor;
  private @Nullable RuntimeException cancellation;

  CancelCheck(Monitor monitor) {
    this.monitor = monitor;
  }

  void check() {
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
    check();
  }
}
