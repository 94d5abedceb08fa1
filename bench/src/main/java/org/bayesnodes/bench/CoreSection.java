package org.bayesnodes.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bayesnodes.bench.Peers.Variant;
import org.bayesnodes.picture.PictureFormat;

/**
 * Core against the Python peers, which get our input and answers as files and check the answers.
 */
final class CoreSection {
  private static final Clock CLOCK = new Clock(1.5, 7);

  /** The Jeffreys prior and no dispersion, which is what the peers compute. */
  private static final Job TEXTBOOK =
      Job.RATES.with(Setting.PRIOR, "jeffreys").with(Setting.DISPERSION, "none");

  /**
   * A row: {@code name} is also its function in peers.py, and the targets are in that one's order.
   */
  private record Row(
      String name,
      String work,
      Job job,
      int rows,
      int groups,
      boolean sorted,
      List<Double> targets) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(
              "fit",
              "Fit 2M rows, degree 9",
              Job.POLYNOMIAL,
              2_000_000,
              1,
              false,
              List.of(2.0, 15.0)),
          new Row(
              "small-fits",
              "10,000 polynomials of 30 rows",
              Job.POLYNOMIAL.grouped(),
              300_000,
              10_000,
              true,
              List.of(10.0)),
          new Row(
              "predict",
              "Predict 2M rows with SD",
              Job.POLYNOMIAL.then(Node.PREDICTOR),
              2_000_000,
              1,
              false,
              List.of(3.0)),
          new Row(
              "rates",
              "2M counts, 100,000 text groups, three quantiles each",
              TEXTBOOK,
              2_000_000,
              100_000,
              false,
              List.of(1.5)),
          new Row(
              "forecasts",
              "1M count forecasts with intervals",
              TEXTBOOK.then(Node.PREDICTOR),
              1_000_000,
              10_000,
              false,
              List.of(2.0)),
          new Row(
              "heat-map",
              "An 800 × 600 heat map as PNG",
              Job.POLYNOMIAL.then(Node.GRID),
              10_000,
              1,
              false,
              List.of(2.0)));

  private final Site site;
  private final Peers peers;
  private final List<Row> rows;

  CoreSection(Site site, Selection selection) {
    this.site = site;
    this.peers = new Peers(site, "bench/python/run");
    this.rows = ROWS.stream().filter(row -> selection.has("core", row.name(), "core")).toList();
  }

  void run(Failures failures) throws Exception {
    if (rows.isEmpty()) {
      return;
    }
    Markdown table = new Markdown("Core against Python", peers.versions(), Peers.HEADER);
    rows.forEach(row -> failures.attempt(row.name(), () -> race(row, table)));
    peers.printVariants(
        "Every variant of the Python peers",
        "A slow variant that is far behind the best is run only once.");
  }

  private void race(Row row, Markdown table) throws Exception {
    Path folder = Files.createDirectory(site.scratch().resolve(row.name()));
    Job job = row.job();
    CoreHost host = new CoreHost(job.data(row.rows(), row.groups(), row.sorted()));
    double ours = ours(job, host, folder);
    List<Variant> variants = peers.run(row.name(), folder);
    List<String> names = variants.stream().map(Variant::peer).distinct().toList();
    for (int i = 0; i < row.targets().size(); i++) {
      String peer = names.get(i);
      Variant best =
          peers.fastest(
              row.name(),
              variants.stream().filter(each -> each.peer().equals(peer)).toList(),
              ours);
      String verdict = Markdown.atLeast(best.seconds() / ours, row.targets().get(i));
      table.row(Peers.cells(row.name(), row.work(), ours, best, verdict));
      if (job.learner().equals(TEXTBOOK)) {
        Job byDefault = job.node().learns() ? Job.RATES : Job.RATES.then(job.node());
        String work = "The same with the default prior and dispersion, which the peer lacks";
        table.row(
            Peers.cells(row.name(), work, host.measure(byDefault, CLOCK).seconds(), best, "none"));
      }
    }
  }

  /** Times our side, and saves the data and our answers. */
  private static double ours(Job job, CoreHost host, Path folder) throws Exception {
    Peers.save(host.table(), folder.resolve("data"));
    if (job.node() == Node.GRID) {
      CoreHost.Output output = host.defaultGrid(job);
      Peers.save(output.first(), folder.resolve("ours"));
      Peers.save(output.tables().get(1), folder.resolve("bands"));
      Files.write(folder.resolve("ours.png"), output.draw(PictureFormat.PNG));
      return CLOCK.median(() -> {}, () -> output.draw(PictureFormat.PNG));
    }
    double seconds = host.measure(job, CLOCK).seconds();
    // Fits are compared by their fitted values.
    Job answering = job.ofCounts() ? job : job.learner().then(Node.PREDICTOR);
    Peers.save(host.run(answering).first(), folder.resolve("ours"));
    return seconds;
  }
}
