package org.bayesnodes.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.bayesnodes.bench.Peers.Variant;

/** The automatic curves against mgcv. Both are scored on the same rows, which neither has seen. */
final class MgcvSection {
  private static final Clock CLOCK = new Clock(2, 1);
  private static final int HELD_OUT_ROWS = 100_000;

  /** Of many groups, the peer fits only the first ones, and its time is scaled to all. */
  private static final int PEER_GROUPS = 250;

  /** Our mean log density may be this far below the peer's, which is 1% of each row's density. */
  private static final double MOST_LOSS = 0.01;

  /** A row: {@code name} is also its function in peers.R. */
  private record Row(String name, String work, Job job, int rows, int groups, double target) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(
              "noisy-curve",
              "A curve with changing noise, 100,000 rows",
              Job.NOISY_CURVE,
              100_000,
              1,
              50),
          new Row("long-curve", "The same, 1M rows", Job.NOISY_CURVE, 1_000_000, 1, 2),
          new Row(
              "small-curves",
              "10,000 such curves of 60 rows",
              Job.NOISY_CURVE.grouped(),
              600_000,
              10_000,
              15),
          new Row(
              "rate-regression",
              "Rate regression, 1M rows, two curves and a category",
              Job.RATE_CURVE,
              1_000_000,
              1,
              10));

  private final Site site;
  private final Peers peers;
  private final List<Row> rows;

  MgcvSection(Site site, Selection selection) {
    this.site = site;
    this.peers = new Peers(site, "bench/r/run");
    this.rows = ROWS.stream().filter(row -> selection.has("mgcv", row.name(), "core")).toList();
  }

  void run(Failures failures) throws Exception {
    if (rows.isEmpty()) {
      return;
    }
    String note =
        "%s The log densities are means over %s held-out rows; higher is better. In small-curves the peer fits the first %d curves, on which both are scored, and its time is scaled to all."
            .formatted(peers.versions(), Markdown.count(HELD_OUT_ROWS), PEER_GROUPS);
    Markdown table =
        new Markdown(
            "Core against mgcv",
            note,
            Stream.concat(Peers.HEADER.stream(), Stream.of("Our log density", "Peer's")).toList());
    rows.forEach(row -> failures.attempt(row.name(), () -> race(row, table)));
    peers.printVariants(
        "Every variant of mgcv", "A variant that takes over two seconds is run only once.");
  }

  private void race(Row row, Markdown table) throws Exception {
    Path folder = Files.createDirectory(site.scratch().resolve(row.name()));
    Data data = row.job().data(row.rows(), row.groups(), false);
    int peerGroups = Math.min(row.groups(), PEER_GROUPS);
    CoreHost host = new CoreHost(data);
    CoreHost heldOut =
        new CoreHost(new Data(HELD_OUT_ROWS, peerGroups, false, data.columns(), true));
    double ours = host.measure(row.job(), CLOCK).seconds();
    MemoryTable scores = heldOut.run(row.job().scored(), host.posterior(row.job())).first();
    double density = Arrays.stream(scores.numbers("Log Density")).average().orElseThrow();

    Peers.save(host.table(), folder.resolve("data"));
    Peers.save(heldOut.table(), folder.resolve("held-out"));
    List<Variant> variants =
        peers.run(row.name(), folder).stream()
            .map(each -> each.scaled((double) row.groups() / peerGroups))
            .toList();
    Variant best = peers.fastest(row.name(), variants, ours);
    double theirs = variants.stream().mapToDouble(Variant::score).max().orElseThrow();
    String verdict = Markdown.atLeast(best.seconds() / ours, row.target());
    List<String> cells = Peers.cells(row.name(), row.work(), ours, best, verdict);
    cells.add(String.format(Locale.ROOT, "%.4f", density));
    cells.add(String.format(Locale.ROOT, "%.4f", theirs));
    table.row(cells);
    if (!(density >= theirs - MOST_LOSS)) {
      throw new IllegalStateException(
          "Our held-out log density is %s, and the peer's %s.".formatted(density, theirs));
    }
  }
}
