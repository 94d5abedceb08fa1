package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.data.group.GroupWarnings;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.operation.posterior.ModelCell;
import org.bayesnodes.operation.posterior.ModelText;
import org.bayesnodes.operation.posterior.Provenance;
import org.jspecify.annotations.Nullable;

/** Fits groups, and writes their rows with the group, time and Model columns. */
record PosteriorWriter<S>(
    RunSetup<S> setup,
    RunFacts facts,
    Groups groups,
    IntFunction<GroupTimes> times,
    IntFunction<S> summaries,
    Learner.Fitter<S> fitter,
    LongFunction<String> rowNames) {
  /** Sees each group's fit, in order. */
  @FunctionalInterface
  interface Observer {
    void offer(int group, @Nullable Fit fit);
  }

  /** The rows and outcomes of some consecutive groups. */
  private record Fitted(
      int from, List<Outcome> outcomes, BlockBuilder posterior, BlockBuilder coefficients) {}

  void write(
      int groupsAtOnce, Sink posterior, Sink coefficients, Observer observer, Monitor monitor) {
    GroupWarnings warnings = new GroupWarnings(groups);
    Provenance provenance = setup.provenance(facts);
    List<Long> setAside = new ArrayList<>();
    Pipeline.slices(
        "Fitting",
        groups.size(),
        groupsAtOnce,
        monitor,
        (from, to) -> fit(from, to, provenance),
        fitted -> {
          fitted.posterior().writeTo(posterior);
          fitted.coefficients().writeTo(coefficients);
          for (int i = 0; i < fitted.outcomes().size(); i++) {
            warnings.add(fitted.from() + i, fitted.outcomes().get(i));
            setAside.addAll(fitted.outcomes().get(i).setAside());
            observer.offer(fitted.from() + i, fitted.outcomes().get(i).fit());
          }
        });
    // A scheduled job must store even too few rows, or it would never gather enough.
    if (!setup.continues() && (setup.settings().time() == null || !facts.hasRows())) {
      warnings.requireEstimate();
    }
    warnings.report(monitor);
    monitor.note(SetAsideRows.of(setAside, rowNames));
  }

  private Fitted fit(int from, int to, Provenance provenance) {
    LearnerColumns columns = setup.columns();
    BlockBuilder rows = new BlockBuilder(columns.posterior, to - from);
    BlockBuilder coefficients = new BlockBuilder(columns.coefficients, 8 * (to - from));
    List<Outcome> outcomes = new ArrayList<>(to - from);
    ModelText modelText = new ModelText();
    Moment asOf = columns.times.contains(TimeOutputs.AS_OF) ? facts.newest : null;
    for (int next = from; next < to; next++) {
      int group = next;
      outcomes.add(
          fitter.fit(
              summaries.apply(group),
              groups.start(rows, group),
              () -> groups.start(coefficients, group)));
      GroupTimes own = times.apply(group);
      Moment last = own.last();
      for (Output column : columns.times) {
        Moment time = column.equals(TimeOutputs.AS_OF) ? asOf : last;
        rows.value(time == null ? null : time.as(columns.timeType));
      }
      rows.value(
          modelText.write(
              new ModelCell(provenance, last, asOf, own.days(), groups.longIds(group))));
    }
    return new Fitted(from, outcomes, rows, coefficients);
  }
}
