package org.bayesnodes.operation.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.PredictorColumns;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.table.TextCensus;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.operation.posterior.ModelCell;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/**
 * Any learner node: observations and perhaps a previous posterior in, each group's posterior out.
 */
public final class LearnOperation {
  private final Learner<?> learner;
  private final LearnerSettings settings;
  private final LearnerColumns columns;

  /**
   * What the first rows settle about a run's columns.
   *
   * @param variables the columns to learn from, with their kinds
   * @param spellsDates whether the time column's cells are dates, perhaps as 20260331
   */
  public record Settled(Variables variables, boolean spellsDates) {}

  /** Checks the settings against the tables' columns. */
  public LearnOperation(
      Learner<?> learner, LearnerSettings settings, Schema data, @Nullable Schema previous) {
    if (settings.halfLife() != null && learner.fading() == null) {
      throw new InputException(learner.recipe().kind().node() + " has no half-life.");
    }
    if (settings.fillDays() || learner.days() == EmptyDays.FILLED) {
      FilledDays.requirePossible(learner.recipe().variables(), settings.time());
    }
    this.learner = PeriodLearner.ifComparable(learner, settings);
    this.settings = settings;
    columns =
        new LearnerColumns(
            this.learner, settings, data, previous == null ? new Schema(List.of()) : previous);
  }

  /** Every column that a posterior of this kind may have after its groups, for a description. */
  public static List<Output> posteriorOutputs(ModelKind kind) {
    List<Output> outputs = new ArrayList<>(kind.outputs());
    outputs.addAll(TimeOutputs.of(true));
    outputs.add(ModelCell.OUTPUT);
    return outputs;
  }

  public Schema posteriorSchema() {
    return columns.posterior;
  }

  /** For a model that has coefficients. */
  public Schema coefficientSchema() {
    return columns.coefficients;
  }

  /** Writes the posterior alone, and supplies its picture. */
  public Supplier<Figure> run(
      Table data, @Nullable Table previous, Sink posterior, Monitor monitor) {
    return run(data, previous, posterior, block -> {}, monitor);
  }

  /** Writes both tables, and supplies the picture. */
  public Supplier<Figure> run(
      Table data, @Nullable Table previous, Sink posterior, Sink coefficients, Monitor monitor) {
    PosteriorLayout layout = layoutOf(previous, data.schema());
    RunSetup<?> setup = setup(settle(data, layout), data.schema(), previous, layout);
    return LearnerRun.run(setup, data, previous, posterior, coefficients, monitor);
  }

  /** Looks at the first rows, for {@link #split}. */
  public Settled settled(Table data, @Nullable Table previous) {
    return settle(data, layoutOf(previous, data.schema()));
  }

  /**
   * The same run in steps. Of the previous posterior it needs only the {@linkplain
   * PosteriorLayout#opening opening}.
   */
  public SplitRun<?> split(Settled settled, Schema data, @Nullable Table previous) {
    return new SplitRun<>(setup(settled, data, previous, layoutOf(previous, data)));
  }

  private Settled settle(Table data, @Nullable PosteriorLayout layout) {
    return new Settled(
        PredictorColumns.settle(
            learner.recipe().variables(),
            layout == null ? Variables.UNKNOWN : layout.variables(),
            data),
        columns.time >= 0
            && data.schema().column(columns.time).type().maySpellDates()
            && data.census(columns.time, /* zones= */ false).verdict() == TextCensus.Spelling.DATE);
  }

  private RunSetup<?> setup(
      Settled settled, Schema data, @Nullable Table previous, @Nullable PosteriorLayout layout) {
    Learner<?> adapted =
        learner.adapted(
            settled.variables(),
            layout == null ? null : layout.firstRow(),
            settings.schedule(previous != null));
    LearnerColumns adaptedColumns = new LearnerColumns(adapted, settings, data, schemaOf(previous));
    return new RunSetup<>(
        adapted, settings, adaptedColumns, previous != null, layout, settled.spellsDates());
  }

  private static Schema schemaOf(@Nullable Table table) {
    return table == null ? new Schema(List.of()) : table.schema();
  }

  /** The layout of a posterior that can be continued; null where it has no history. */
  private @Nullable PosteriorLayout layoutOf(@Nullable Table previous, Schema data) {
    // A placeholder for the first night may be a table with the data's columns.
    if (previous == null
        || (previous.schema().names().stream().allMatch(data::has) && previous.isEmpty())) {
      return null;
    }
    PosteriorLayout layout = PosteriorLayout.read(previous);
    if (layout.recipe() == null) {
      return null;
    }
    layout.requireContinues(learner.recipe().kind(), columns.groups);
    return layout;
  }
}
