package org.bayesnodes.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.bayesnodes.counts.Gamma;
import org.bayesnodes.counts.RatePosterior;
import org.bayesnodes.distribution.NegativeBinomial;
import org.bayesnodes.plot.Figure;
import org.bayesnodes.posterior.Findings;
import org.bayesnodes.posterior.GroupColumns;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.Sample;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Pipeline;
import org.bayesnodes.run.Require;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Proposals;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.bayesnodes.table.Table;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** The predictive distribution of a count, at one exposure or over a range, and its bands. */
final class CountGrid implements Tabulation {
  private final GridSettings settings;
  private final GroupColumns groupColumns;
  private final Schema grid;
  private final Schema bands;
  private final Range exposure;
  private final int steps;
  private final @Nullable CountAxis givenAxis;
  private final @Nullable String countName;

  /** The observations' count column and any exposure column. */
  private final int[] observed;

  CountGrid(GridSettings settings, Schema posterior, @Nullable Schema observations) {
    this.settings = settings;
    groupColumns = RatePosterior.groupColumns(posterior, observations);
    grid =
        groupColumns.before(
            List.of(
                decimal("Exposure"),
                whole("Count"),
                decimal("Probability"),
                decimal("Cumulative")));
    bands =
        groupColumns.before(
            List.of(
                decimal("Exposure"),
                decimal("Prediction"),
                decimal("Prediction SD"),
                whole("Lower"),
                whole("Upper")));
    exposure = Objects.requireNonNullElse(settings.x(), new Range(1, 1));
    Require.notNegative("start of the exposure range", exposure.from());
    steps = exposure.width() == 0 ? 1 : settings.xSteps();
    givenAxis = settings.y() == null ? null : CountAxis.of(settings.y());
    if (observations == null) {
      countName = null;
      observed = new int[0];
    } else {
      countName =
          settings.count() != null
              ? settings.count()
              : Proposals.count(observations)
                  .orElseThrow(
                      () ->
                          new InputException(
                              "The observations have no column of numbers to draw as counts."));
      observed =
          IntStream.of(
                  observations.numbers("count", countName),
                  observations.numbers("exposure", settings.exposure()))
              .filter(column -> column >= 0)
              .toArray();
    }
  }

  private static Column decimal(String name) {
    return new Column(name, ColumnType.DOUBLE);
  }

  private static Column whole(String name) {
    return new Column(name, ColumnType.LONG);
  }

  @Override
  public Schema gridSchema() {
    return grid;
  }

  @Override
  public Schema bandSchema() {
    return bands;
  }

  /** A group with an estimate. */
  private record Item(int group, Gamma rate, CountAxis axis) {}

  @Override
  public Supplier<Figure> run(
      Table table, @Nullable Table observations, Sink gridSink, Sink bandSink, Monitor monitor) {
    RatePosterior posterior = new RatePosterior(table, groupColumns, monitor);
    if (posterior.isEmpty()) {
      return PredictiveGrid.nothing(monitor);
    }
    Groups groups = posterior.groups();
    List<Item> items = plan(posterior, monitor);
    Sample sample =
        Sample.of(
            observations, observed, List.of(Quantity.COUNT, Quantity.EXPOSURE), groups, monitor);
    // A unit of work is one group at one exposure.
    int longest = items.stream().mapToInt(item -> item.axis().size()).max().orElse(1);
    Pipeline.slices(
        "Writing the grid",
        items.size() * steps,
        Math.max(1, PIECE_ROWS / 8 / longest),
        monitor,
        (from, to) -> {
          Piece piece =
              new Piece(
                  new BlockBuilder(grid, (to - from) * longest),
                  new BlockBuilder(bands, to - from));
          for (int unit = from; unit < to; unit++) {
            tabulate(groups, items.get(unit / steps), exposure.point(unit % steps, steps), piece);
          }
          return piece;
        },
        piece -> piece.writeTo(gridSink, bandSink));
    return () ->
        new Figure.Counts(
            items.stream()
                .limit(Figure.PANEL_LIMIT)
                .map(item -> panel(item, groups, sample))
                .toList(),
            items.size(),
            settings.level());
  }

  private List<Item> plan(RatePosterior posterior, Monitor monitor) {
    List<Item> items = new ArrayList<>();
    Groups groups = posterior.groups();
    Findings findings = new Findings(groups);
    double rows = 0;
    for (int group = 0; group < groups.size(); group++) {
      if (group % 64 == 0) {
        monitor.progress("Planning the grid", (double) group / groups.size());
      }
      Gamma rate = posterior.of(group);
      if (rate == null) {
        findings.failure(group, Gamma.NO_EXPOSURE);
        continue;
      }
      CountAxis axis = givenAxis != null ? givenAxis : CountAxis.likely(rate, exposure);
      rows += (double) steps * axis.size();
      Tabulation.requireRows(rows);
      if (axis.stride() > 1) {
        findings.remark(
            group,
            "the range holds more than %s, so the grid lists evenly spaced ones, and their probabilities do not add up to 1."
                .formatted(Words.count(CountAxis.FULL_LIMIT, "count")));
      }
      items.add(new Item(group, rate, axis));
    }
    findings.report(monitor);
    return items;
  }

  private void tabulate(Groups groups, Item item, double at, Piece piece) {
    NegativeBinomial forecast = item.rate().forecast(at);
    double tail = (1 - settings.level()) / 2;
    groups
        .start(piece.bands(), item.group())
        .number(at)
        .number(forecast.mean())
        .number(forecast.sd());
    piece.bands().number(forecast.quantile(tail)).number(forecast.quantile(1 - tail));
    double cumulative = 0;
    for (int i = 0; i < item.axis().size(); i++) {
      double count = item.axis().count(i);
      double probability = forecast.density(count);
      boolean adjacent = i > 0 && item.axis().stride() == 1;
      cumulative = adjacent ? Math.min(1, cumulative + probability) : forecast.atMost(count);
      groups
          .start(piece.grid(), item.group())
          .number(at)
          .number(count)
          .number(probability)
          .number(cumulative);
    }
  }

  private Figure.CountPanel panel(Item item, Groups groups, Sample sample) {
    List<Figure.Point> points =
        sample.rows(item.group()).stream()
            .map(row -> new Figure.Point(row.length > 1 ? row[1] : 1, row[0]))
            .filter(point -> exposure.contains(point.x()))
            .toList();
    Range counts = new Range(item.axis().first(), item.axis().last());
    for (int i = 0; givenAxis == null && i < points.size(); i++) {
      counts = counts.union(new Range(points.get(i).y(), points.get(i).y()));
    }
    return new Figure.CountPanel(
        groups.title(item.group()),
        Objects.requireNonNullElse(settings.exposure(), "Exposure"),
        Objects.requireNonNullElse(countName, "Count"),
        exposure,
        counts,
        item.rate()::forecast,
        points);
  }
}
