package org.bayesnodes.operation.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.operation.predict.ForecastOutputs;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** The Predictive Grid node: a posterior in, its predictive distribution and bands out. */
public final class PredictiveGrid {
  /** A column of the bands of a curve that has a date or a category among its predictors. */
  public static final Output X_LABEL =
      Output.text(
          "X Label",
          "along a date or a category, what X stands for. X is then the days since 1970, or the level's position from 0.");

  /** The last column of the bands of a curve that was learned with weights or exposures. */
  public static final Output WEIGHT =
      Output.number(
          "Weight",
          "for a regression with weights, that of the new observation. For a rate regression with exposures it is called Exposure.");

  static final String X = "X";

  /** Rows in a piece of work. */
  private static final int PIECE_ROWS = 8192;

  private final PosteriorLayout layout;
  private final Traits traits;
  private final GroupColumns groupColumns;
  private final GridPlanner planner;
  private final GridPicture picture;
  private final List<Output> bandOutputs;
  private final boolean namesPredictor;
  private final Tables expected;
  private final boolean labelled;
  private final boolean sized;
  private final boolean ahead;

  /** The columns of both tables. */
  private record Tables(Schema grid, Schema bands, @Nullable NamedPredictor named) {}

  /** Rows of both tables, computed together. */
  private record Piece(BlockBuilder grid, BlockBuilder bands) {}

  /** Checks the settings against the tables' columns. */
  public PredictiveGrid(
      GridSettings settings, PosteriorLayout posterior, @Nullable Schema observations) {
    layout = posterior;
    traits = posterior.kind().traits();
    groupColumns = posterior.groupColumns(observations);
    planner = new GridPlanner(settings, posterior);
    picture = new GridPicture(settings, posterior, observations);

    List<Output> outputs = new ArrayList<>(ForecastOutputs.of(traits));
    labelled =
        posterior.variables().kinds().values().stream()
            .anyMatch(kind -> kind != PredictorKind.NUMBER);
    if (labelled) {
      outputs.add(X_LABEL);
    }
    sized = traits.hasPredictors() && posterior.variables().size() != null;
    if (sized) {
      outputs.add(Output.number(traits.size().title(), WEIGHT.description()));
    }
    bandOutputs = outputs;
    ahead = settings.ahead() > 0;
    namesPredictor = (settings.namesPredictor() || ahead) && traits.hasPredictors();
    expected = tables(List.of());
  }

  /** The Grid table's columns after its x. */
  public static List<Output> valueOutputs(boolean discrete) {
    return discrete ? CountAxis.OUTPUTS : DensityAxis.OUTPUTS;
  }

  private Tables tables(List<GridPlan> plans) {
    List<Output> values = valueOutputs(traits.isDiscrete());
    Variables variables = layout.variables();
    NamedPredictor named = null;
    if (namesPredictor && !variables.predictors().isEmpty()) {
      List<String> taken = new ArrayList<>(schema(values, null).names());
      taken.addAll(Output.names(bandOutputs));
      int j = planner.predictor();
      named = NamedPredictor.of(variables.predictors().get(j), variables.kind(j), plans, taken);
    }
    return new Tables(schema(values, named), schema(bandOutputs, named), named);
  }

  private Schema schema(List<Output> afterX, @Nullable NamedPredictor named) {
    List<Column> columns = new ArrayList<>(Column.of(afterX));
    columns.add(
        0, new Column(traits.hasPredictors() ? X : traits.size().title(), ColumnType.DOUBLE));
    if (named != null) {
      columns.add(named.column());
    }
    return groupColumns.before(columns);
  }

  /**
   * Whether the two schemas are certain before the run. Only the posterior's rows tell whether its
   * dates have times, and they name the predictors of one that has lost its heading.
   */
  public boolean knowsColumns() {
    Variables variables = layout.variables();
    return !namesPredictor
        || (!ahead
            && !variables.predictors().isEmpty()
            && variables.kind(planner.predictor()) != PredictorKind.DATE);
  }

  public Schema gridSchema() {
    return expected.grid();
  }

  public Schema bandSchema() {
    return expected.bands();
  }

  /** As {@link #write}, for a grid that {@linkplain #knowsColumns knows its columns}. */
  public Supplier<Figure> run(
      Table table, @Nullable Table observations, Sink gridSink, Sink bandSink, Monitor monitor) {
    return write(table, observations, schema -> gridSink, schema -> bandSink, monitor);
  }

  /** Starts both tables, writes them as they are computed, and supplies the picture. */
  public Supplier<Figure> write(
      Table table,
      @Nullable Table observations,
      Function<Schema, Sink> startGrid,
      Function<Schema, Sink> startBands,
      Monitor monitor) {
    Posterior posterior = new Posterior(table, layout, groupColumns, monitor);
    List<GridPlan> plans = posterior.isEmpty() ? List.of() : planner.plan(posterior, monitor);
    Tables tables = tables(plans);
    Sink gridSink = startGrid.apply(tables.grid());
    Sink bandSink = startBands.apply(tables.bands());
    if (posterior.isEmpty()) {
      monitor.warn("The posterior has no rows, so the grid is empty.");
      return () -> new Figure.Empty("The posterior has no rows.");
    }
    posterior.warnings().report(monitor);
    if (plans.isEmpty()) {
      return () -> new Figure.Empty("There is no estimate yet.");
    }
    Groups groups = posterior.groups();
    int predictor = traits.hasPredictors() ? planner.predictor() : -1;
    Supplier<Figure> figure = picture.prepare(plans, predictor, observations, groups, monitor);
    // A unit of work is one group at one x. A count's probability costs more than a density.
    int longest = plans.stream().mapToInt(plan -> plan.values().size()).max().orElseThrow();
    int steps = plans.stream().mapToInt(GridPlan::steps).max().orElseThrow();
    Pipeline.slices(
        "Writing the grid",
        Math.multiplyExact(plans.size(), steps),
        Math.max(1, PIECE_ROWS / (traits.isDiscrete() ? 8 : 1) / longest),
        monitor,
        (from, to) -> piece(tables, plans, groups, from, to, steps, longest),
        piece -> {
          piece.grid().writeTo(gridSink);
          piece.bands().writeTo(bandSink);
        });
    return figure;
  }

  private Piece piece(
      Tables tables,
      List<GridPlan> plans,
      Groups groups,
      int from,
      int to,
      int steps,
      int longest) {
    Piece piece =
        new Piece(
            new BlockBuilder(tables.grid(), (to - from) * longest),
            new BlockBuilder(tables.bands(), to - from));
    NamedPredictor named = tables.named();

    for (int start = from, end; start < to; start = end) {
      GridPlan plan = plans.get(start / steps);
      end = Math.min(to, (start / steps + 1) * steps);
      double[] at =
          IntStream.range(start, end)
              .map(unit -> unit % steps)
              .filter(step -> step < plan.steps())
              .mapToDouble(plan::point)
              .toArray();
      List<Figure.Band> forecasts = plan.slice().bands(at);
      for (int i = 0; i < at.length; i++) {
        double x = at[i];
        Figure.Band band = forecasts.get(i);
        Consumer<Cells> lastCell = named == null ? row -> {} : named.at(plan, x);
        write(band, plan, x, groups.start(piece.bands(), plan.group()).number(x));
        lastCell.accept(piece.bands());
        plan.values()
            .tabulate(
                band.observation(),
                () -> groups.start(piece.grid(), plan.group()).number(x),
                lastCell);
      }
    }
    return piece;
  }

  private void write(Figure.Band band, GridPlan plan, double x, Cells row) {
    row.number(band.mean()).number(band.observation().sd());
    row.number(band.interval().lower()).number(band.interval().upper());
    if (traits.hasPredictors()) {
      row.number(band.curve().lower()).number(band.curve().upper());
    }
    if (labelled) {
      row.value(plan.label(x));
    }
    if (sized) {
      row.number(((CurveSlice) plan.slice()).size());
    }
  }
}
