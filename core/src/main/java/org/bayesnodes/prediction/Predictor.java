package org.bayesnodes.prediction;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.counts.RatePosterior;
import org.bayesnodes.posterior.GroupColumns;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.PosteriorKind;
import org.bayesnodes.regression.CurvePosterior;
import org.bayesnodes.regression.Model;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Gaps;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;

/** The Bayesian Predictor node: appends a posterior's forecasts and scores to rows. */
public final class Predictor {
  private final PredictorSettings settings;
  private final PosteriorKind kind;
  private final GroupColumns groupColumns;
  private final List<Results.Part> parts;
  private final Schema appended;

  /** The column of exposures or of weights. */
  private final int size;

  private final int observed;

  /** Checks the settings against the tables' columns. */
  public Predictor(PredictorSettings settings, Schema posterior, Schema data) {
    this.settings = settings;
    // A table without columns is what a scheduled run has on its first night.
    kind = posterior.size() == 0 ? PosteriorKind.COUNTS : PosteriorKind.require(posterior);
    boolean counts = kind == PosteriorKind.COUNTS;
    if (posterior.size() > 0 && (counts ? settings.weight() : settings.exposure()) != null) {
      throw new InputException(
          counts
              ? "A weight applies to a regression, but this posterior is of counts. Use an exposure."
              : "An exposure applies to counts, but this posterior is of a regression. Use a weight.");
    }
    groupColumns =
        counts
            ? RatePosterior.groupColumns(posterior, data)
            : CurvePosterior.groupColumns(posterior, data);
    size =
        counts
            ? data.numbers("exposure", settings.exposure())
            : data.numbers("weight", settings.weight());
    observed = data.numbers("observed", settings.observed());
    parts =
        Arrays.stream(Results.Part.values()).filter(part -> part.appears(kind, settings)).toList();
    appended = new Schema(parts.stream().map(part -> part.column(kind, data.names())).toList());
  }

  /** The new columns. */
  public Schema appendedSchema() {
    return appended;
  }

  /** Writes the new columns of each row, in order, with the row's handle after them. */
  public void run(Table posterior, Table data, Sink sink, Monitor monitor) {
    Forecaster forecaster = forecaster(posterior, data.schema(), monitor);
    Scan scan = forecaster.groups().scan(data, Groups.Source.QUERY);
    Quantity scored =
        kind == PosteriorKind.COUNTS && posterior.schema().size() > 0
            ? Quantity.COUNT
            : Quantity.MEASUREMENT;
    Gaps gaps = new Gaps(scan, settings.missing());
    Gaps unscored = new Gaps(scan, settings.missing());
    forecaster.choose(gaps);
    int observedSlot = unscored.need(observed, scored);
    int handleSlot = scan.add(Field.row());
    long[] unknown = {0};

    try (Pipeline<Block> pipeline = new Pipeline<>(sink::write)) {
      scan.read(
          "Predicting",
          monitor,
          (block, first) -> {
            int[] groups = forecaster.groups().of(block, Groups.Source.QUERY);
            unknown[0] += dropUnknown(groups, forecaster);
            gaps.screen(block, first, groups);
            if (observedSlot >= 0) {
              unscored.screen(block, first, groups.clone());
            }
            pipeline.submit(
                () -> {
                  Results results = new Results(parts, block.size());
                  forecaster.forecast(
                      block,
                      groups,
                      observedSlot < 0 ? null : block.numbers(observedSlot),
                      results);
                  return results.block(groups, block.values(handleSlot));
                });
          });
      pipeline.finish();
    }
    if (unknown[0] > 0) {
      monitor.warn(
          "Results are missing for %s whose group is unknown to the posterior, or has no estimate in it."
              .formatted(Words.count(unknown[0], "row")));
    }
    gaps.report("Results are missing for", monitor);
    unscored.report("Scores are missing for", monitor);
  }

  private Forecaster forecaster(Table posterior, Schema data, Monitor monitor) {
    if (kind == PosteriorKind.COUNTS) {
      return new CountForecaster(
          new RatePosterior(posterior, groupColumns, monitor), settings, size);
    }
    CurvePosterior curves = new CurvePosterior(posterior, groupColumns, monitor);
    Model model = curves.model();
    String learned = model == null || size >= 0 ? null : model.weight();
    if (learned != null && data.has(learned)) {
      return new CurveForecaster(curves, settings, data, data.numbers("weight", learned));
    }
    if (learned != null) {
      monitor.warn(
          "The curve was fitted with the weights '%s', and these rows have no weight column, so Lower and Upper are those of a row with weight 1."
              .formatted(learned));
    }
    return new CurveForecaster(curves, settings, data, size);
  }

  /** Sets the groups without an estimate to -1, and counts their rows. */
  private static int dropUnknown(int[] groups, Forecaster forecaster) {
    int dropped = 0;
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, groups.length);
      if (groups[from] < 0 || !forecaster.knows(groups[from])) {
        Arrays.fill(groups, from, to, -1);
        dropped += to - from;
      }
    }
    return dropped;
  }
}
