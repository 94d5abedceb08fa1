package org.bayesnodes.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.bayesnodes.data.table.Column;

/** The peers in another language: a script that gets tables as files, and prints its times. */
final class Peers {
  /**
   * One way to run a peer.
   *
   * @param score the held-out rows' mean log density or squared error, or NaN where the script
   *     checks the answer
   */
  record Variant(String peer, String name, String runs, double seconds, double score) {
    static Variant parse(String line) {
      String[] cells = line.split("\t", -1);
      return new Variant(
          cells[0],
          cells[1],
          cells[2],
          Double.parseDouble(cells[3]),
          cells.length > 4 ? Double.parseDouble(cells[4]) : Double.NaN);
    }

    Variant scaled(double factor) {
      return new Variant(peer, name, runs, factor * seconds, score);
    }
  }

  /** The columns of {@link #cells}. */
  static final List<String> HEADER =
      List.of(
          "Row", "Work", "Ours", "Peer", "Its fastest variant", "Peer's time", "Ratio", "Target");

  private final Site site;
  private final String script;
  private final List<List<String>> raced = new ArrayList<>();

  Peers(Site site, String script) {
    this.site = site;
    this.script = script;
  }

  String versions() throws IOException, InterruptedException {
    return Site.output(site.command(script, List.of())).strip();
  }

  List<Variant> run(String row, Path folder) throws IOException, InterruptedException {
    return Site.output(site.command(script, List.of(row, folder.toString())))
        .lines()
        .map(Variant::parse)
        .toList();
  }

  /** The fastest of a peer's variants. All are kept for {@link #printVariants}. */
  Variant fastest(String row, List<Variant> variants, double ours) {
    for (Variant each : variants) {
      raced.add(
          List.of(
              row,
              each.peer(),
              each.name(),
              each.runs(),
              Markdown.time(each.seconds()),
              Markdown.ratio(each.seconds() / ours)));
    }
    return Collections.min(variants, Comparator.comparing(Variant::seconds));
  }

  /** A line of the report, to which more may be added. */
  static List<String> cells(String row, String work, double ours, Variant best, String verdict) {
    return new ArrayList<>(
        List.of(
            row,
            work,
            Markdown.time(ours),
            best.peer(),
            best.name(),
            Markdown.time(best.seconds()),
            Markdown.ratio(best.seconds() / ours),
            verdict));
  }

  void printVariants(String title, String note) {
    Markdown table =
        new Markdown(
            title, note, List.of("Row", "Peer", "Variant", "Runs", "Time", "Ratio to ours"));
    raced.forEach(table::row);
  }

  /** A file for each column: lines of text, or little-endian doubles. */
  static void save(MemoryTable table, Path folder) throws IOException {
    Files.createDirectory(folder);
    for (Column column : table.schema().columns()) {
      if (!column.type().isNumeric()) {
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
