package org.bayesnodes.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The command line in a small heap, on many rows or many groups, and on a tenth of them. */
final class ScaleSection {
  private static final int GROWTH_TARGET = 12;
  private static final int LONG = 10_000_000;

  /** A row; {@code manyGroups} tells whether the tenth has a tenth of the groups, too. */
  private record Row(String name, Job job, int rows, int groups, boolean manyGroups, String heap) {}

  /** Neighbours with the same data share its file. */
  private static final List<Row> ROWS =
      List.of(
          manyRows("long-counts", Job.RATES, 1000),
          manyRows("long-forecasts", Job.RATES.then(Node.PREDICTOR), 1000),
          manyRows("long-check", Job.RATES.then(Node.CHECK), 1000),
          manyRows("long-shares", Job.SHARES, 1000),
          manyRows("long-polynomial", Job.POLYNOMIAL, 1),
          manyRows("long-predictor", Job.POLYNOMIAL.then(Node.PREDICTOR), 1),
          manyRows("long-automatic", Job.CURVE, 1),
          manyRows("long-automatic-predictor", Job.CURVE.then(Node.PREDICTOR), 1),
          manyRows("long-rate-regression", Job.RATE_CURVE, 1),
          manyRows(
              "long-seasons",
              Cases.DATED.with(Setting.SEASON, "week year").with(Setting.FORMAT, "svg"),
              1),
          new Row("long-invert", Cases.INVERTED, 1_000_000, 1, false, "128m"),
          manyGroups("many-days", Cases.DAILY, 3_000_000, 30_000),
          manyGroups(
              "many-compared",
              Job.RATES.then(Node.COMPARE).with(Setting.BASELINE, "site-0"),
              300_000,
              10_000),
          manyGroups("many-rates", Job.RATES, 3_000_000, 1_000_000),
          manyGroups("many-polynomials", Job.POLYNOMIAL.grouped(), 3_000_000, 100_000),
          manyGroups("many-curves", Job.CURVE.grouped(), 300_000, 10_000),
          new Row(
              "many-curves-predictor",
              Job.CURVE.grouped().then(Node.PREDICTOR),
              3_000_000,
              100_000,
              true,
              "256m"),
          new Row(
              "many-curves-totals",
              Job.CURVE.grouped().then(Node.TOTALS).with(Setting.BY, "group"),
              3_000_000,
              100_000,
              true,
              "256m"));

  private final Site site;
  private final List<Row> rows;
  private @Nullable Data written;
  private @Nullable CliHost host;

  ScaleSection(Site site, Selection selection) {
    this.site = site;
    this.rows = ROWS.stream().filter(row -> selection.has("scale", row.name(), "cli")).toList();
  }

  private static Row manyRows(String name, Job job, int groups) {
    return new Row(name, job, LONG, groups, false, "128m");
  }

  private static Row manyGroups(String name, Job job, int rows, int groups) {
    return new Row(name, job, rows, groups, true, "1g");
  }

  void run(Failures failures) {
    Markdown table =
        new Markdown(
            "Scale on the command line",
            "Shuffled rows, with the picture on. Each time is one run, and includes Java's start.",
            List.of("Row", "Rows", "Groups", "Heap", "Time", "A tenth", "Ratio", "Target"));
    Map<Row, Double> tenths = new HashMap<>();
    for (Row row : rows) {
      failures.attempt(
          row.name() + ", a tenth",
          () ->
              tenths.put(
                  row, time(row, row.rows() / 10, row.groups() / (row.manyGroups() ? 10 : 1))));
    }
    for (Row row : rows.stream().filter(tenths::containsKey).toList()) {
      failures.attempt(
          row.name(), () -> table.row(cells(row, Objects.requireNonNull(tenths.get(row)))));
    }
  }

  private List<String> cells(Row row, double tenth) throws Exception {
    double whole = time(row, row.rows(), row.groups());
    return List.of(
        row.name(),
        Markdown.count(row.rows()),
        Markdown.count(row.groups()),
        "-Xmx" + row.heap(),
        Markdown.time(whole),
        Markdown.time(tenth),
        Markdown.ratio(whole / tenth),
        Markdown.atMost(whole / tenth, GROWTH_TARGET));
  }

  private double time(Row row, int count, int groups) throws Exception {
    Job job = row.job();
    Data data = job.data(count, groups, false);
    if (host == null || !data.equals(written)) {
      written = null;
      host = new CliHost(site, data, "-Xmx" + row.heap());
      written = data;
    }
    boolean appends = job.node().appends();
    Measurement measured =
        host.measure(appends || job.has(Setting.FORMAT) ? job : job.drawn(), Clock.ONCE);
    // A baseline is not compared with itself.
    int expected = appends ? count : job.node() == Node.COMPARE ? groups - 1 : groups;
    if (measured.answered() < expected) {
      throw new IllegalStateException(
          "%s answered %d rows.".formatted(row.name(), measured.answered()));
    }
    return measured.seconds();
  }
}
