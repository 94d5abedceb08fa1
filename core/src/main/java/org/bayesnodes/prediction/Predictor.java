package org.bayesnodes.prediction;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.bayesnodes.group.GroupColumns;
import org.bayesnodes.group.Groups;
import org.bayesnodes.group.ModelSlots;
import org.bayesnodes.group.PredictorColumns;
import org.bayesnodes.model.Fit;
import org.bayesnodes.model.Traits;
import org.bayesnodes.posterior.Posterior;
import org.bayesnodes.posterior.PosteriorLayout;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.MissingValueScreen;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.bayesnodes.value.Names;
import org.bayesnodes.value.Output;
import org.bayesnodes.value.Quantity;
import org.jspecify.annotations.Nullable;

/** The Bayesian Predictor node: appends a posterior's forecasts and scores to rows. */
public final class Predictor {
  /** Every column that it may append. */
  public static final List<Output> OUTPUTS = PredictionBlock.ALL;

  private final PredictorSettings settings;
  private final PosteriorLayout layout;
  private final Traits traits;
  private final GroupColumns groupColumns;
  private final Schema appended;
  private final PredictorColumns predictors;
  private final int size;
  private final int observed;

  /** Checks the settings against the tables' columns. */
  public Predictor(PredictorSettings settings, PosteriorLayout posterior, Schema data) {
    this.settings = settings;
    layout = posterior;
    traits = posterior.kind().traits();
    groupColumns = posterior.groupColumns(data);
    predictors = PredictorColumns.of(data, posterior.variables());
    size = data.numbers(traits.size().key(), sizeColumn(data));
    observed = data.numbers("observed", settings.observed());
    appended =
        new Schema(
            Column.of(PredictionBlock.outputs(traits, settings)).stream()
                .map(column -> new Column(Names.unique(column.name(), data.names()), column.type()))
                .toList());
  }

  /** The chosen column of sizes, or else the one that the posterior was learned with. */
  private @Nullable String sizeColumn(Schema data) {
    boolean counts = traits.isDiscrete();
    if (layout.schema().size() > 0 && (counts ? settings.weight() : settings.exposure()) != null) {
      throw new InputException(
          counts
              ? "A weight applies to a regression, but this posterior is of counts. Use an exposure."
              : "An exposure applies to counts, but this posterior is of a regression. Use a weight.");
    }
    String chosen = counts ? settings.exposure() : settings.weight();
    String learned = layout.variables().size();
    if (chosen != null || learned == null) {
      return chosen;
    }
    if (counts && settings.observed() != null && !data.has(learned)) {
      throw new InputException(
          "The posterior was learned per '%s', and the rows to score lack that column, so their counts cannot be compared with it. Add the column, or choose the one that holds their %s."
              .formatted(learned, traits.size().key()));
    }
    return data.has(learned) ? learned : null;
  }

  /** The new columns. */
  public Schema appendedSchema() {
    return appended;
  }

  /** Writes the new columns of each row, in order, with the row's handle after them. */
  public void run(Table table, Table data, Sink sink, Monitor monitor) {
    Posterior posterior = new Posterior(table, layout, groupColumns, monitor);
    warnOfAssumedSize(monitor);
    Groups groups = posterior.groups();
    Scan scan = groups.scan(data, Groups.Source.QUERY);
    MissingValueScreen inputs = new MissingValueScreen(scan, settings.missing());
    MissingValueScreen unscored = new MissingValueScreen(scan, settings.missing());
    ModelSlots slots = ModelSlots.need(inputs, traits, predictors, -1, size);
    int observedSlot =
        unscored.need(
            observed, posterior.isEmpty() ? Quantity.MEASUREMENT : traits.response().quantity());
    int handleSlot = scan.add(Field.row());
    // While a block is screened, -1 means no result, so the groups that the posterior lacks get
    // this.
    int unseen = groups.size();
    IntFunction<@Nullable Fit> fits =
        group -> group < 0 ? null : posterior.of(group == unseen ? -1 : group);
    long[] unknown = {0};
    long[] fromPrior = {0};
    try (Pipeline<Block> pipeline = new Pipeline<>(sink::write)) {
      scan.read(
          "Predicting",
          monitor,
          (block, first) -> {
            int[] members = groups.of(block, Groups.Source.QUERY);
            unknown[0] += dropUnknown(members, posterior, unseen);
            if (posterior.of(-1) != null) {
              fromPrior[0] += count(members, unseen);
            }
            inputs.screen(block, first, members);
            if (observedSlot >= 0) {
              unscored.screen(block, first, members.clone());
            }
            double[] scored = observedSlot < 0 ? null : block.numbers(observedSlot);
            pipeline.submit(
                () ->
                    new PredictionBlock(
                            settings, appended.size(), slots.rows(block), scored, block.size())
                        .fill(members, fits, block.values(handleSlot)));
          });
      pipeline.finish();
    }
    if (unknown[0] > 0) {
      monitor.warn(
          "Results are missing for %s whose group is unknown to the posterior, or has no estimate in it."
              .formatted(Words.count(unknown[0], "row")));
    }
    if (fromPrior[0] > 0) {
      monitor.warn(
          "The learned prior gives the results for %s whose group is unknown to the posterior."
              .formatted(Words.count(fromPrior[0], "row")));
    }
    inputs.report("Results are missing for", monitor);
    unscored.report("Scores are missing for", monitor);
  }

  private void warnOfAssumedSize(Monitor monitor) {
    String learned = layout.variables().size();
    if (learned != null && size < 0) {
      monitor.warn(
          "The posterior was learned with the %s column '%s', and these rows have none, so the results are those of a row with %s 1."
              .formatted(traits.size().key(), learned, traits.size().key()));
    }
  }

  private static int count(int[] groups, int wanted) {
    int count = 0;
    for (int group : groups) {
      count += group == wanted ? 1 : 0;
    }
    return count;
  }

  /** Sets the groups without a fit to -1, and counts their rows. */
  private static int dropUnknown(int[] groups, Posterior posterior, int unseen) {
    int dropped = 0;
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, groups.length);
      if (posterior.of(groups[from]) == null) {
        Arrays.fill(groups, from, to, -1);
        dropped += to - from;
      } else if (groups[from] < 0) {
        Arrays.fill(groups, from, to, unseen);
      }
    }
    return dropped;
  }
}
