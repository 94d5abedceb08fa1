package org.bayesnodes.knime.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.bayesnodes.run.Monitor;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;

/** Shows core's progress on the node, passes Cancel on, and collects the warnings. */
final class NodeMonitor implements Monitor {
  private final ExecutionContext context;
  private final List<String> warnings = new ArrayList<>();

  NodeMonitor(ExecutionContext context) {
    this.context = context;
  }

  @Override
  public void warn(String message) {
    warnings.add(message);
  }

  @Override
  public void progress(String step, double fraction) {
    try {
      context.checkCanceled();
    } catch (CanceledExecutionException canceled) {
      throw new CancellationException(canceled.getMessage());
    }
    if (Double.isNaN(fraction)) {
      context.setMessage(step);
    } else {
      context.setProgress(fraction, step);
    }
  }

  /** All warnings, one a line, since a node shows only one message. */
  Optional<String> warning() {
    return warnings.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", warnings));
  }
}
