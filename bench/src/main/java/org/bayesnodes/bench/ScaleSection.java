package org.bayesnodes.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bayesnodes.bench.Job.Feature;
import org.bayesnodes.bench.Job.Node;
import org.jspecify.annotations.Nullable;

/** The command line in a small heap, on many rows or many groups, and on a tenth of them. */
final class ScaleSection {
  private static final int GROWTH_TARGET = 12;

  /** A row; {@code manyGroups} tells whether the tenth has a tenth of the groups, too. */
  private record Row(String name, Job job, int rows, int groups, boolean manyGroups, String heap) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(
              "long-counts",
              Job.counts(Node.LEARNER, Feature.GROUPS, Feature.EXPOSURE),
              10_000_000,
              1000,
              false,
              "128m"),
          new Row(
              "long-forecasts",
              Job.counts(Node.PREDICTOR, Feature.GROUPS, Feature.EXPOSURE),
              10_000_000,
              1000,
              false,
              "128m"),
          new Row("long-regression", Job.regression(Node.LEARNER), 10_000_000, 1, false, "128m"),
          new Row("long-predictor", Job.regression(Node.PREDICTOR), 10_000_000, 1, false, "128m"),
          new Row(
              "many-rates",
              Job.counts(Node.LEARNER, Feature.GROUPS, Feature.EXPOSURE),
              3_000_000,
              1_000_000,
              true,
              "1g"),
          new Row(
              "many-curves",
              Job.regression(Node.LEARNER, Feature.GROUPS),
              3_000_000,
              100_000,
              true,
              "1g"));

  private final Site site;
  private final List<Row> rows;
  private @Nullable Data written;
  private @Nullable CliHost host;

  ScaleSection(Site site, Selection selection) {
    this.site = site;
    this.rows = ROWS.stream().filter(row -> selection.has("scale", row.name(), "cli")).toList();
  }

  void run() throws Exception {
    Markdown table =
        new Markdown(
            "Scale on the command line",
            "Shuffled rows, with the picture on. Each time is one run, and includes Java's start.",
            List.of("Row", "Rows", "Groups", "Heap", "Time", "A tenth", "Ratio", "Target"));
    Map<Row, Double> tenths = new HashMap<>();
    for (Row row : rows) {
      tenths.put(row, time(row, row.rows() / 10, row.groups() / (row.manyGroups() ? 10 : 1)));
    }
    for (Row row : rows) {
      double whole = time(row, row.rows(), row.groups());
      double tenth = Objects.requireNonNull(tenths.get(row));
      table.row(
          List.of(
              row.name(),
              Markdown.count(row.rows()),
              Markdown.count(row.groups()),
              "-Xmx" + row.heap(),
              Markdown.time(whole),
              Markdown.time(tenth),
              Markdown.ratio(whole / tenth),
              Markdown.atMost(whole / tenth, GROWTH_TARGET)));
    }
  }

  private double time(Row row, int count, int groups) throws Exception {
    boolean learner = row.job().node() == Node.LEARNER;
    Data data = row.job().data(count, groups, false);
    if (host == null || !data.equals(written)) {
      host = new CliHost(site, data, "-Xmx" + row.heap());
      written = data;
    }
    Measurement measured =
        host.measure(learner ? row.job().with(Feature.PICTURE) : row.job(), Clock.ONCE);
    if (measured.rows() != (learner ? groups : count)) {
      throw new IllegalStateException("%s wrote %d rows.".formatted(row.name(), measured.rows()));
    }
    return measured.seconds();
  }
}
