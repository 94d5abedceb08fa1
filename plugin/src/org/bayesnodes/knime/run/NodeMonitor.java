package org.bayesnodes.knime.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.bayesnodes.base.run.Monitor;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;

/**
 * Shows core's progress on the node, passes Cancel on, and collects the warnings. Each step takes a
 * share of what is left of the bar, which therefore never goes back.
 */
final class NodeMonitor implements Monitor {
  private static final double SHORT_SHARE = 0.03;
  private static final double MAIN_SHARE = 0.7;

  /** For each step that comes before a slow one. */
  private static final double EARLY_SHARE = 0.12;

  /** Moving the bar for every block would take 4% of a quick learner's time. */
  private static final double LEAST_ADVANCE = 0.005;

  private final ExecutionContext context;
  private final List<String> warnings = new ArrayList<>();
  private double left = 1;
  private double nextShare = MAIN_SHARE;
  private String step = "";
  private @Nullable String slowStep;
  private @Nullable ExecutionMonitor bar;
  private double done;

  NodeMonitor(ExecutionContext context) {
    this.context = context;
  }

  @Override
  public void warn(String message) {
    warnings.add(Messages.withoutFlags(message));
  }

  @Override
  public void progress(String step, double fraction) {
    try {
      context.checkCanceled();
    } catch (CanceledExecutionException canceled) {
      throw new CancellationException(canceled.getMessage());
    }
    if (!step.equals(this.step)) {
      start(step);
    }
    // A step may pass over its items several times.
    if (bar != null && fraction > done + LEAST_ADVANCE) {
      done = fraction;
      bar.setProgress(fraction);
    }
  }

  @Override
  public void expectShortStep() {
    nextShare = SHORT_SHARE;
  }

  /** Keeps most of the bar for the step of this name. */
  void expectSlowStep(String name) {
    slowStep = name;
  }

  private void start(String next) {
    if (bar != null) {
      bar.setProgress(1.0);
    }
    if (next.equals(slowStep)) {
      slowStep = null;
    }
    double share = (slowStep == null ? nextShare : Math.min(nextShare, EARLY_SHARE)) * left;
    left -= share;
    nextShare = MAIN_SHARE;
    step = next;
    done = 0;
    context.setMessage(next);
    bar = context.createSubProgress(share);
  }

  /** All warnings, one a line, since a node shows only one message. */
  Optional<String> warning() {
    return warnings.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", warnings));
  }
}
