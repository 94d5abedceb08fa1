package org.bayesnodes.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.bench.Peers.Variant;

/** Default settings against what analysts use instead, in time and in error on held-out rows. */
final class PeersSection {
  private static final Clock CLOCK = new Clock(8, 1);
  private static final int HELD_OUT_ROWS = 20_000;

  /** Our error may be this many times the peer's. Speed must not come from a worse fit. */
  private static final double MOST_ERROR = 1.05;

  private static final String PYTHON = "bench/python/run-jobs";
  private static final String R = "bench/r/run";

  /** A row: {@code peer} is a function of the {@code script}. */
  record Row(
      String name,
      String work,
      Job job,
      int rows,
      int groups,
      int heldOut,
      String script,
      String peer,
      double target) {}

  private static final Job TABLE = Job.CURVE.with(Setting.X, WideRow.PREDICTORS);
  private static final Job NUMERIC = TABLE.with(Setting.Y, "outcome");
  private static final Job YES_NO =
      Job.of(Node.LOGISTIC_REGRESSION)
          .with(Setting.X, WideRow.PREDICTORS)
          .with(Setting.SUCCESSES, "churned");

  static final List<Row> ROWS =
      List.of(
          table("numeric-500", NUMERIC, 500, "catboost", 5),
          table("numeric-5k", NUMERIC, 5000, "catboost", 5),
          table("numeric-500k", NUMERIC, 500_000, "catboost", 5),
          table("yes-no-500", YES_NO, 500, "catboost", 5),
          table("yes-no-5k", YES_NO, 5000, "catboost", 5),
          table("yes-no-500k", YES_NO, 500_000, "catboost", 5),
          table("numeric-ebm", NUMERIC, 500, "ebm", 100),
          table("yes-no-ebm", YES_NO, 500, "ebm", 100),
          series("monthly", "month", 1000, SeriesRow.MONTHS, 12, "auto-ets", 10),
          series("daily", "day", 100, SeriesRow.DAYS, 28, "prophet", 5),
          large("logistic", YES_NO.with(Setting.SUCCESSES, "bought"), 5),
          large("amounts", Job.CURVE.with(Setting.Y, "amount"), 10));

  private static Row table(String name, Job job, int rows, String peer, double target) {
    String work = "A table of %s rows and 10 predictors".formatted(Markdown.count(rows));
    return new Row(name, work, job, rows, 1, HELD_OUT_ROWS, PYTHON, peer, target);
  }

  private static Row series(
      String name, String time, int groups, int steps, int ahead, String peer, double target) {
    String work =
        "%s series of %s %ss".formatted(Markdown.count(groups), Markdown.count(steps), time);
    Job job = Job.CURVE.grouped().with(Setting.X, time).with(Setting.Y, name);
    return new Row(name, work, job, groups * steps, groups, groups * ahead, PYTHON, peer, target);
  }

  private static Row large(String name, Job job, double target) {
    String work = "1M rows, two curves and a category";
    return new Row(
        name, work, job.with(Setting.X, "x x2 few"), 1_000_000, 1, HELD_OUT_ROWS, R, name, target);
  }

  private final Site site;
  private final List<Row> rows;

  PeersSection(Site site, Selection selection) {
    this.site = site;
    rows = ROWS.stream().filter(row -> selection.has("peers", row.name(), "core")).toList();
  }

  void run(Failures failures) throws Exception {
    StringBuilder note = new StringBuilder("An error is the RMS of the held-out rows' errors.");
    for (String script : rows.stream().map(Row::script).distinct().toList()) {
      note.append(' ').append(new Peers(site, script).versions());
    }
    Markdown table =
        new Markdown(
            "Core against what analysts use instead",
            note.toString(),
            Stream.concat(Peers.HEADER.stream(), Stream.of("Our error", "Peer's")).toList());
    rows.forEach(row -> failures.attempt(row.name(), () -> race(row, table)));
  }

  private void race(Row row, Markdown table) throws Exception {
    Data data = row.job().data(row.rows(), row.groups(), false);
    CoreHost host = new CoreHost(data);
    CoreHost heldOut =
        new CoreHost(new Data(row.heldOut(), row.groups(), false, data.columns(), true));
    double ours = host.measure(row.job(), CLOCK).seconds();
    double error = error(row.job(), host, heldOut);

    Path folder = Files.createDirectory(site.scratch().resolve(row.name()));
    Peers.save(host.table(), folder.resolve("data"));
    Peers.save(heldOut.table(), folder.resolve("held-out"));
    Peers peers = new Peers(site, row.script());
    Variant best = peers.fastest(row.name(), peers.run(row.peer(), folder), ours);
    double theirs = Math.sqrt(best.score());
    String verdict = Markdown.atLeast(best.seconds() / ours, row.target());
    List<String> cells = Peers.cells(row.name(), row.work(), ours, best, verdict);
    cells.add(String.format(Locale.ROOT, "%.4g", error));
    cells.add(String.format(Locale.ROOT, "%.4g", theirs));
    table.row(cells);
    if (!(error <= MOST_ERROR * theirs)) {
      throw new IllegalStateException(
          "Our held-out error is %s, and the peer's %s.".formatted(error, theirs));
    }
  }

  static double error(Job job, CoreHost host, CoreHost heldOut) {
    double[] observed = heldOut.table().numbers(job.response());
    double[] predicted =
        heldOut.run(job.then(Node.PREDICTOR), host.posterior(job)).first().numbers("Prediction");
    return Math.sqrt(
        IntStream.range(0, observed.length)
            .mapToDouble(i -> Math.pow(observed[i] - predicted[i], 2))
            .average()
            .orElseThrow());
  }
}
