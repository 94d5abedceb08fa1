package org.bayesnodes.operation.posterior;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.GroupPopulation;
import org.bayesnodes.data.group.GroupWarnings;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.TimeOutputs;
import org.jspecify.annotations.Nullable;

/** A posterior table, read and fitted in order to use it. */
public final class Posterior {
  private final Groups groups;
  private final GroupWarnings warnings;
  private final PerGroup<Fit> fits = new PerGroup<>();
  private final PerGroup<List<String>> remarks = new PerGroup<>();
  private final BitSet fitted = new BitSet();
  private final boolean empty;
  private @Nullable Fit unseen;
  private boolean merged;

  /** {@code layout} is the one that was {@linkplain PosteriorLayout#read read} from the table. */
  public Posterior(Table table, PosteriorLayout layout, GroupColumns columns, Monitor monitor) {
    this(table, layout, columns, new Schema(List.of()), monitor);
  }

  /** The same for predicting {@code rows}, whose columns must not tell merged rows apart. */
  public Posterior(
      Table table, PosteriorLayout layout, GroupColumns columns, Schema rows, Monitor monitor) {
    groups = new Groups(columns);
    warnings = new GroupWarnings(groups);
    Recipe recipe = layout.recipe();
    empty = recipe == null;
    if (recipe != null) {
      fit(layout.kind().forecaster(recipe), table, layout, rows, monitor);
    }
  }

  private <S> void fit(
      Forecaster<S> model, Table table, PosteriorLayout layout, Schema rows, Monitor monitor) {
    StoredSummaries<S> stored = new StoredSummaries<>(model, groups, layout.provenance());
    // As text, since a time that a spreadsheet has rewritten need not stop a forecast.
    List<Output> times =
        TimeOutputs.of(model.fading() != null).stream()
            .map(time -> Output.text(time.name(), time.description()))
            .toList();
    stored.read(table, layout, times, monitor, row -> {});
    if (stored.hasMerged()) {
      MergedRows.check(table, layout, groups, rows, monitor);
    }
    merged = stored.hasMerged() && model.pooling() != null;
    IntFunction<S> summary =
        merged
            ? pooled(model, stored, layout, monitor)
            : group -> Objects.requireNonNull(stored.of(group, null));
    int[] next = {0};
    monitor.expectShortStep();
    Pipeline.slices(
        "Fitting",
        groups.size(),
        model.groupsAtOnce(),
        monitor,
        (from, to) -> IntStream.range(from, to).mapToObj(summary).map(model::fit).toList(),
        outcomes -> {
          for (Outcome outcome : outcomes) {
            warnings.add(next[0], outcome);
            remarks.set(next[0], outcome.notes());
            fitted.set(next[0], outcome.fit() != null);
            fits.set(next[0]++, outcome.fit());
          }
        });
    unseen = groups.size() == 0 ? null : model.unseen(summary.apply(0));
  }

  /** What a learner would make of the rows, which it finds from all groups together. */
  private <S> IntFunction<S> pooled(
      Forecaster<S> model, StoredSummaries<S> stored, PosteriorLayout layout, Monitor monitor) {
    layout.require(model.stored());
    GroupPopulation<S> all =
        new GroupPopulation<>(groups.size(), model.groupsAtOnce(), stored::current, monitor);
    UnaryOperator<S> learned = Objects.requireNonNull(model.pooling()).learn(all);
    return group -> learned.apply(all.summary(group));
  }

  /** Whether rows were merged, so that each group's fit depends on the table's other groups. */
  public boolean needsAllGroups() {
    return merged;
  }

  public Groups groups() {
    return groups;
  }

  /** Whether the table has no rows. */
  public boolean isEmpty() {
    return empty;
  }

  /** The group's fit, or null where it has none. The group -1 is any that the table lacks. */
  public @Nullable Fit of(int group) {
    return group < 0 ? unseen : fits.get(group);
  }

  /** Whether {@link #of} gives a fit. Among many groups this spares a cache miss. */
  public boolean has(int group) {
    return group < 0 ? unseen != null : fitted.get(group);
  }

  /** What there is to say of the group's fit. Each remark continues "In group 'A', ". */
  public List<String> remarks(int group) {
    return Objects.requireNonNullElse(remarks.get(group), List.of());
  }

  /** Which groups have no estimate and why, and the remarks on the others. */
  public GroupWarnings warnings() {
    return warnings;
  }
}
