package org.bayesnodes.operation.predict;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;

/** The Bayesian Predictor node: appends a posterior's forecasts and scores to rows. */
public final class Predictor {
  /** Every column that it may append. */
  public static final List<Output> OUTPUTS =
      Stream.concat(PredictionBlock.ALL.stream(), ExtraColumns.ALL.stream()).toList();

  private final PredictorSettings settings;
  private final QueryColumns columns;
  private final List<Output> forecasts;
  private final ExtraColumns extras;
  private final Schema appended;
  private final ResponseColumn observed;

  /** Checks the settings against the tables' columns. */
  public Predictor(PredictorSettings settings, PosteriorLayout posterior, Schema data) {
    this.settings = settings;
    SizeChoice size = new SizeChoice(settings.exposure(), settings.weight());
    columns = QueryColumns.withPredictors(posterior, data, size, settings.observed() != null);
    observed =
        settings.observed() == null
            ? ResponseColumn.NONE
            : columns.response("observed", settings.observed());
    forecasts = PredictionBlock.outputs(columns.traits(), settings);
    extras = new ExtraColumns(settings, posterior, data, columns.size >= 0);
    appended =
        columns.appended(
            settings.prefix(),
            Stream.concat(Column.of(forecasts).stream(), extras.columns().stream()));
  }

  /** The new columns. */
  public Schema appendedSchema() {
    return appended;
  }

  public GroupColumns groups() {
    return columns.groups();
  }

  /** Reads and fits the posterior, or some of its groups. */
  public Posterior read(Table posterior, Monitor monitor) {
    return columns.read(posterior, monitor);
  }

  /** Writes the new columns of each row, in order, with the row's handle after them. */
  public void run(Table posterior, Table data, Sink sink, Monitor monitor) {
    run(read(posterior, monitor), data, sink, monitor);
  }

  /** The same from a posterior that has been {@link #read}, and may serve many tables. */
  public void run(Posterior posterior, Table data, Sink sink, Monitor monitor) {
    QueryScan query =
        new QueryScan(columns, posterior, data, Groups.Source.QUERY, settings.missing(), monitor);
    Scan scan = query.scan();
    MissingValueScreen unscored = new MissingValueScreen(scan, settings.missing());
    int observedSlot = observed.need(unscored, query.observedQuantity());
    int handleSlot = scan.add(Field.row());
    PredictionNotes notes = new PredictionNotes(columns.traits(), settings, appended);
    scan.append(
        "Predicting",
        monitor,
        sink,
        (block, first) -> {
          int[] members = query.members(block, first);
          if (observedSlot >= 0) {
            int[] scorable = members.clone();
            unscored.screen(block, first, scorable);
            if (columns.traits().hasTrials()) {
              query.refuseImpossible(block, first, observedSlot, scorable);
            }
          }
          double[] scored = observedSlot < 0 ? null : block.numbers(observedSlot);
          return () -> {
            Block filled =
                new PredictionBlock(
                        settings, forecasts.size(), query.rows(block), scored, block.size())
                    .fill(members, query::fit, block.values(handleSlot));
            return extras.append(
                notes.count(filled, members, query::fit), query.rows(block), members, query::fit);
          };
        });
    query.report("Results are missing for");
    unscored.report("Scores are missing for", monitor);
    notes.report(query.posterior(), monitor);
  }
}
