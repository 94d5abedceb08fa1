package org.bayesnodes.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bayesnodes.bench.Job.Feature;
import org.bayesnodes.bench.Job.Node;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;

/**
 * Core against the Python peers, which get our input and answers as files and check the answers.
 */
final class CoreSection {
  private static final Clock CLOCK = new Clock(1.5, 7);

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
      List<Integer> targets) {}

  private static final List<Row> ROWS =
      List.of(
          new Row(
              "fit",
              "Fit 2M rows, degree 9",
              Job.regression(Node.LEARNER),
              2_000_000,
              1,
              false,
              List.of(3, 15)),
          new Row(
              "small-fits",
              "10,000 fits of 30 rows",
              Job.regression(Node.LEARNER, Feature.GROUPS),
              300_000,
              10_000,
              true,
              List.of(10)),
          new Row(
              "predict",
              "Predict 2M rows with SD",
              Job.regression(Node.PREDICTOR),
              2_000_000,
              1,
              false,
              List.of(3)),
          new Row(
              "rates",
              "2M counts, 100,000 text groups, three quantiles each",
              Job.counts(Node.LEARNER, Feature.GROUPS, Feature.EXPOSURE, Feature.TEXTBOOK),
              2_000_000,
              100_000,
              false,
              List.of(2)),
          new Row(
              "forecasts",
              "1M count forecasts with intervals",
              Job.counts(Node.PREDICTOR, Feature.GROUPS, Feature.EXPOSURE, Feature.TEXTBOOK),
              1_000_000,
              10_000,
              false,
              List.of(2)),
          new Row(
              "heat-map",
              "An 800 × 600 heat map as PNG",
              Job.regression(Node.GRID),
              10_000,
              1,
              false,
              List.of(2)));

  private final Site site;
  private final List<Row> rows;

  CoreSection(Site site, Selection selection) {
    this.site = site;
    this.rows = ROWS.stream().filter(row -> selection.has("core", row.name(), "core")).toList();
  }

  void run() throws Exception {
    if (rows.isEmpty()) {
      return;
    }
    Markdown table =
        new Markdown(
            "Core against Python",
            peers(List.of()).strip(),
            List.of(
                "Row",
                "Work",
                "Ours",
                "Peer",
                "Its fastest variant",
                "Peer's time",
                "Ratio",
                "Target"));
    List<List<String>> variants = new ArrayList<>();
    for (Row row : rows) {
      Path folder = Files.createDirectory(site.scratch().resolve(row.name()));
      double ours = ours(row, folder);
      Map<String, List<Variant>> byPeer =
          peers(List.of(row.name(), folder.toString()))
              .lines()
              .map(Variant::parse)
              .collect(
                  Collectors.groupingBy(Variant::peer, LinkedHashMap::new, Collectors.toList()));
      List<List<Variant>> peers = List.copyOf(byPeer.values());
      for (int i = 0; i < row.targets().size(); i++) {
        Variant best = Collections.min(peers.get(i), Comparator.comparing(Variant::seconds));
        double ratio = best.seconds() / ours;
        table.row(
            List.of(
                row.name(),
                row.work(),
                Markdown.time(ours),
                best.peer(),
                best.name(),
                Markdown.time(best.seconds()),
                Markdown.ratio(ratio),
                Markdown.atLeast(ratio, row.targets().get(i))));
        peers
            .get(i)
            .forEach(
                each ->
                    variants.add(
                        List.of(
                            row.name(),
                            each.peer(),
                            each.name(),
                            each.runs(),
                            Markdown.time(each.seconds()),
                            Markdown.ratio(each.seconds() / ours))));
      }
    }
    variants.forEach(
        new Markdown(
                "Every variant of the Python peers",
                "A slow variant that is far behind the best is run only once.",
                List.of("Row", "Peer", "Variant", "Runs", "Time", "Ratio to ours"))
            ::row);
  }

  private record Variant(String peer, String name, String runs, double seconds) {
    static Variant parse(String line) {
      String[] cells = line.split("\t", -1);
      return new Variant(cells[0], cells[1], cells[2], Double.parseDouble(cells[3]));
    }
  }

  private String peers(List<String> arguments) throws IOException, InterruptedException {
    return Site.output(site.command("bench/python/run", arguments));
  }

  /** Times our side, and saves the data and our answers. */
  private static double ours(Row row, Path folder) throws Exception {
    Job job = row.job();
    CoreHost host = new CoreHost(job.data(row.rows(), row.groups(), row.sorted()));
    save(host.table(), folder.resolve("data"));
    if (job.node() == Node.GRID) {
      CoreHost.Output output = host.defaultGrid(job);
      save(output.first(), folder.resolve("ours"));
      save(output.tables().get(1), folder.resolve("bands"));
      Files.write(folder.resolve("ours.png"), output.draw());
      return CLOCK.median(() -> {}, output::draw);
    }
    double seconds = host.measure(job, CLOCK).seconds();
    // Fits are compared by their fitted values.
    Job answering = job.ofCounts() ? job : new Job(Node.PREDICTOR, job.kind(), job.features());
    save(host.run(answering).first(), folder.resolve("ours"));
    return seconds;
  }

  /** A file for each column: lines of text, or little-endian doubles. */
  private static void save(MemoryTable table, Path folder) throws IOException {
    Files.createDirectory(folder);
    for (Column column : table.schema().columns()) {
      if (column.type() == ColumnType.TEXT) {
        Files.write(folder.resolve(column.name() + ".txt"), table.texts(column.name()));
      } else {
        ByteBuffer bytes =
            ByteBuffer.allocate(Double.BYTES * table.size()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(table.numbers(column.name()));
        Files.write(folder.resolve(column.name() + ".f64"), bytes.array());
      }
    }
  }
}
