package org.bayesnodes.operation.totals;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Quantity;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.data.group.GroupColumns;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.group.Roles;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.BlockBuilder;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.Posterior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.QueryColumns;
import org.bayesnodes.operation.predict.QueryScan;
import org.bayesnodes.picture.Figure;

/** The Predictive Totals node: forecasts the sums of rows, with the uncertainty that they share. */
public final class PredictiveTotals {
  /** Every column that may follow those that the rows are summed by. */
  public static final List<Output> OUTPUTS = TotalForecast.ALL;

  private static final String BY = "sum-by";
  private static final String MULTIPLIER = "multiplier";
  private static final String OBSERVED = "observed";

  private final TotalsSettings settings;
  private final QueryColumns columns;
  private final List<Integer> byPositions;
  private final GroupColumns by;
  private final int multiplier;
  private final ResponseColumn observed;
  private final String label;
  private final Schema schema;

  /** Checks the settings against the tables' columns. */
  public PredictiveTotals(TotalsSettings settings, PosteriorLayout posterior, Schema data) {
    this.settings = settings;
    boolean scored = settings.observed() != null;
    columns = QueryColumns.withPredictors(posterior, data, settings.size(), scored);
    observed = scored ? columns.response(OBSERVED, settings.observed()) : ResponseColumn.NONE;
    byPositions =
        settings.by().stream()
            .map(name -> data.require(BY, name, ColumnType::givesGroups))
            .toList();
    by = GroupColumns.chosen(settings.by(), data, new Schema(List.of()), List.of());
    multiplier = data.numbers(MULTIPLIER, settings.multiplier());
    Roles.requireApart(data, OBSERVED, settings.observed(), MULTIPLIER, settings.multiplier());
    settings
        .by()
        .forEach(name -> Roles.requireApart(data, OBSERVED, settings.observed(), BY, name));
    schema = by.before(Column.of(TotalForecast.outputs(settings, columns.traits().isDiscrete())));
    String response =
        Objects.requireNonNullElse(
            scored ? settings.observed() : posterior.variables().response(),
            columns.traits().response().role());
    label = multiplier < 0 ? response : response + " × " + settings.multiplier();
  }

  public Schema schema() {
    return schema;
  }

  /** Writes a row for each total, in the order in which they first appear. Gives the picture. */
  public Supplier<Figure> run(Table table, Table data, Sink sink, Monitor monitor) {
    Posterior posterior = columns.read(table, monitor);
    double levelVariance = levelVariance(posterior);
    QueryScan query =
        new QueryScan(columns, posterior, data, Groups.Source.DATA, settings.missing(), monitor);
    Groups owners = new Groups(by);
    Ledger ledger = sum(query, owners, monitor);
    query.report("The totals leave out");

    List<TotalForecast> forecasts = new ArrayList<>();
    ledger.finish(
        owners.size(),
        monitor,
        total -> TotalForecast.of(total, levelVariance, settings),
        slice -> {
          BlockBuilder rows = new BlockBuilder(schema, slice.size());
          for (TotalForecast forecast : slice) {
            forecast.write(owners.start(rows, forecasts.size()), settings);
            forecasts.add(forecast);
          }
          rows.writeTo(sink);
        });
    monitor.note(
        new Occurrences(
            "Intervals are missing for %s. A row's noise is unknown, as after a constant target or at a weight of 0, or the ends lie beyond the range of numbers.",
            forecasts.stream().filter(each -> each.rows() > 0 && !each.hasInterval()).count(),
            "total"));
    return () -> figure(forecasts, owners);
  }

  /** The variance of the level that a learned prior expects of all groups; 0 without one. */
  private static double levelVariance(Posterior posterior) {
    double information =
        IntStream.range(0, posterior.groups().size())
            .mapToObj(posterior::of)
            .filter(Objects::nonNull)
            .mapToDouble(Fit::informationOnLevel)
            .sum();
    return information > 0 ? 1 / information : 0;
  }

  private Ledger sum(QueryScan query, Groups owners, Monitor monitor) {
    int multiplierSlot = query.need(multiplier, Quantity.MEASUREMENT);
    int observedSlot = query.needObserved(observed);
    List<Integer> bySlots = byPositions.stream().map(Field::value).map(query.scan()::add).toList();
    Ledger ledger = new Ledger(query::fit);
    query
        .scan()
        .readAhead(
            "Summing",
            monitor,
            (block, first) -> {
              Block keys = new Block(block.size(), bySlots.stream().map(block::values).toList());
              Supplier<int[]> found = owners.prepare(keys, Groups.Source.DATA);
              return () -> {
                int[] members = query.members(block, first);
                int[] totals = found.get();
                ledger.add(
                    new WaitingRows.Entries(
                        totals,
                        members,
                        query.rows(block),
                        multiplierSlot < 0 ? null : block.numbers(multiplierSlot),
                        observedSlot < 0 ? null : block.numbers(observedSlot)));
                return () -> {};
              };
            });
    return ledger;
  }

  private Figure figure(List<TotalForecast> forecasts, Groups owners) {
    List<Figure.Total> shown = new ArrayList<>();
    for (int i = 0; i < forecasts.size(); i++) {
      int owner = i;
      TotalForecast total = forecasts.get(i);
      if (Double.isFinite(total.prediction())) {
        shown.add(
            new Figure.Total(
                () -> settings.by().isEmpty() ? "All rows" : owners.title(owner),
                total.prediction(),
                total.interval(),
                total.observed()));
      }
    }
    return shown.isEmpty()
        ? new Figure.Empty("There are no totals to show.")
        : new Figure.Totals(label, by.label(), shown, settings.level());
  }
}
