package org.bayesnodes.operation.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.group.Roles;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.QueryColumns;
import org.bayesnodes.operation.predict.QueryScan;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** The Predictive Check node: how well a posterior forecasts rows whose values are known. */
public final class PredictiveCheck {
  /** The columns that follow the groups. */
  public static final List<Output> OUTPUTS = outputs(true, true);

  private final CheckSettings settings;
  private final QueryColumns columns;
  private final ResponseColumn observed;
  private final int along;
  private final boolean alongDates;
  private final Schema schema;

  /** Checks the settings against the tables' columns. */
  public PredictiveCheck(CheckSettings settings, PosteriorLayout posterior, Schema data) {
    this.settings = settings;
    columns = QueryColumns.withPredictors(posterior, data, settings.size(), true);
    observed = columns.response("observed", settings.observed());
    along =
        settings.along() == null
            ? defaultAlong(posterior, data)
            : data.require("picture's", settings.along(), ColumnType::givesTimes);
    alongDates = along >= 0 && wasDated(posterior, data.column(along).name());
    if (observed.position() >= 0) {
      Roles.requireApart(
          data, "observed", data.column(observed.position()).name(), "picture's", settings.along());
    }
    schema =
        columns
            .groups()
            .before(Column.of(outputs(settings.detailed(), columns.traits().givesProbabilities())));
  }

  private static List<Output> outputs(boolean detailed, boolean ofProbabilities) {
    List<Output> outputs = new ArrayList<>(Scorecard.OUTPUTS);
    if (detailed) {
      outputs.addAll(Scorecard.DETAILS);
    }
    if (ofProbabilities) {
      outputs.add(Scorecard.LOG_LOSS);
    }
    return List.copyOf(outputs);
  }

  private static int defaultAlong(PosteriorLayout posterior, Schema data) {
    Variables variables = posterior.variables();
    Stream<String> ordered =
        IntStream.range(0, variables.predictors().size())
            .filter(j -> variables.kind(j) != PredictorKind.CATEGORY)
            .mapToObj(variables.predictors()::get);
    return Stream.concat(Stream.ofNullable(posterior.timeColumn()), ordered)
        .mapToInt(data::indexOf)
        .filter(column -> column >= 0 && data.column(column).type().givesTimes())
        .findFirst()
        .orElse(-1);
  }

  private static boolean wasDated(PosteriorLayout posterior, String column) {
    return posterior.variables().kinds().get(column) == PredictorKind.DATE
        || (column.equals(posterior.timeColumn()) && posterior.hasDatedTimes().orElse(false));
  }

  public Schema schema() {
    return schema;
  }

  /**
   * Writes a row for each group of the posterior, and then for each that only the rows have. Gives
   * the picture.
   */
  public Supplier<Figure> run(Table table, Table data, Sink sink, Monitor monitor) {
    QueryScan query =
        new QueryScan(
            columns,
            columns.read(table, monitor),
            data,
            Groups.Source.DATA,
            settings.missing(),
            monitor);
    int observedSlot = query.needObserved(observed);
    ControlPicture picture = new ControlPicture(query.scan(), along, alongDates);
    Traits traits = columns.traits();
    Calibration calibration = traits.givesProbabilities() ? new Calibration() : null;
    Tally tally = new Tally(picture, calibration);
    try (Pipeline<ScoredBlock> pipeline = new Pipeline<>(tally::add)) {
      query
          .scan()
          .read(
              "Checking",
              monitor,
              (block, first) -> {
                int[] members = query.members(block, first);
                pipeline.submit(
                    () ->
                        new ScoredBlock(
                            block, members, observedSlot, query, traits, settings.level()));
              });
      pipeline.finish();
    }
    query.report("The check leaves out");
    if (tally.withoutInterval > 0) {
      monitor.warn(
          "The check leaves out %s for which the model gives no interval."
              .formatted(Words.count(tally.withoutInterval, "row")));
    }
    Groups groups = query.posterior().groups();
    List<Scorecard> cards =
        IntStream.range(0, groups.size())
            .mapToObj(group -> tally.cards.getOrCreate(group, Scorecard::new))
            .toList();
    List<String> warnings = new Diagnosis(cards, tally.all, groups).warnings(data);
    warnings.forEach(monitor::warn);
    for (int from = 0; from < groups.size(); from += Scan.BLOCK_ROWS) {
      int to = Math.min(groups.size(), from + Scan.BLOCK_ROWS);
      BlockBuilder rows = new BlockBuilder(schema, to - from);
      for (int group = from; group < to; group++) {
        Cells cells = groups.start(rows, group);
        cards.get(group).write(cells);
        if (settings.detailed()) {
          cards.get(group).writeDetails(cells);
        }
        if (calibration != null) {
          cells.number(cards.get(group).logLoss());
        }
      }
      rows.writeTo(sink);
    }
    String name = observedSlot < 0 ? "" : data.schema().column(observed.position()).name();
    return () -> {
      Figure figure =
          calibration != null && settings.along() == null
              ? calibration.figure(name, settings.level())
              : picture.figure(groups, name, settings.level());
      return warnings.isEmpty() ? figure : new Figure.Noted(figure, warnings.get(0));
    };
  }

  /** Takes the scored blocks in the table's order, so that no sum depends on the threads. */
  private static final class Tally {
    final PerGroup<Scorecard> cards = new PerGroup<>();
    final Errors all = new Errors();
    final ControlPicture picture;
    final @Nullable Calibration calibration;
    long position;
    long withoutInterval;

    Tally(ControlPicture picture, @Nullable Calibration calibration) {
      this.calibration = calibration;
      this.picture = picture;
    }

    void add(ScoredBlock scored) {
      for (int row = 0; row < scored.groups.length; row++, position++) {
        int group = scored.groups[row];
        if (group >= 0 && scored.hasInterval(row)) {
          Scorecard card = cards.getOrCreate(group, Scorecard::new);
          card.add(scored, row, position);
          if (calibration != null && scored.exposure(row) > 0) {
            card.addTrials(scored, row);
            calibration.add(scored, row);
          }
          all.add(scored, row);
          picture.offer(scored, row, position);
        } else if (group >= 0) {
          withoutInterval++;
        }
      }
    }
  }
}
