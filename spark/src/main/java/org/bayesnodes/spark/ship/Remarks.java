package org.bayesnodes.spark.ship;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.TaskContext;
import org.bayesnodes.base.run.Finding;
import org.bayesnodes.base.run.Monitor;

/** Gathers what core has to say in a task, so that the driver can say it once for all tasks. */
public final class Remarks implements Monitor {
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Map<String, Finding<?>> findings = new LinkedHashMap<>();

  @Override
  public void warn(String message) {
    warnings.add(message);
  }

  @Override
  public void note(Finding<?> finding) {
    findings.merge(finding.topic(), finding, Remarks::sum);
  }

  /** Findings on one topic are of one class. */
  @SuppressWarnings("unchecked")
  private static <F extends Finding<F>> Finding<?> sum(Finding<F> known, Finding<?> next) {
    return known.plus((F) next);
  }

  /** Spark shows the progress itself. This only ends a task that it has cancelled. */
  @Override
  public void progress(String step, double fraction) {
    TaskContext task = TaskContext.get();
    if (task != null) {
      task.killTaskIfInterrupted();
    }
  }

  /** Adds another task's remarks to these. */
  public Remarks add(Remarks other) {
    warnings.addAll(other.warnings);
    other.findings.values().forEach(this::note);
    return this;
  }

  /** Judges the findings so far, which may refuse the input, and gives all the warnings. */
  public List<String> conclude() {
    findings.values().forEach(finding -> finding.conclude(this));
    findings.clear();
    return List.copyOf(warnings);
  }
}
