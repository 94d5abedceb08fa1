package org.bayesnodes.bench;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.function.ToDoubleFunction;
import org.bayesnodes.bench.KnimeRow.Part;

/** Has the bundle in bench/knime take all measurements inside KNIME, and prints the KNIME rows. */
final class KnimeSection {
  private final Site site;
  private final Selection selection;

  KnimeSection(Site site, Selection selection) {
    this.site = site;
    this.selection = selection;
  }

  boolean isSelected() {
    return KnimeRow.BACKENDS.stream()
            .mapToInt(backend -> KnimeRow.selected(selection, backend).size())
            .sum()
        > 0;
  }

  /** Prints the KNIME rows, and gives all results, those for the width table included. */
  Properties run(Failures failures) throws IOException {
    Path folder = Files.createDirectory(site.scratch().resolve("knime"));
    Files.write(folder.resolve("selection"), selection.names());
    System.err.println("Measuring in KNIME, with logs in bench/knime/target/logs.");
    failures.attempt(
        "KNIME", () -> site.build("extension", "bench/knime", "-Dbench.folder=" + folder));
    Properties results = new Properties();
    if (!Files.exists(folder.resolve("results"))) {
      throw new IOException(
          "KNIME gave no results. Set KNIME_HOME, or name only rows that need none: core mgcv width/core width/cli scale");
    }
    try (Reader reader = Files.newBufferedReader(folder.resolve("results"))) {
      results.load(reader);
    }
    failures.load(results);
    print(results);
    return results;
  }

  private void print(Properties results) {
    String note =
        results.getProperty("version")
            + " The learners read 2M shuffled rows; the other nodes read and write 1M."
            + " Against a node, the ratio is its time over ours;"
            + " against the bare read and write, ours over its. The picture is on by default."
            + " Polynomial Regression Learner also writes a fitted value and an error for each row."
            + " The floor is the bare node's ratio once it also appends its columns to the input.";
    Markdown table =
        new Markdown(
            "KNIME",
            note,
            List.of(
                "Row",
                "Work",
                "Backend",
                "Peer",
                "Peer's time",
                "Picture",
                "Ours",
                "Ratio",
                "Target",
                "Floor"));
    for (String backend : KnimeRow.BACKENDS) {
      for (KnimeRow row : KnimeRow.selected(selection, backend)) {
        for (Part ours : List.of(Part.WITH_PICTURE, Part.WITHOUT_PICTURE)) {
          if (results.containsKey(row.key(backend, ours))) {
            table.row(cells(row, backend, ours, results));
          }
        }
      }
    }
  }

  private static List<String> cells(KnimeRow row, String backend, Part ours, Properties results) {
    ToDoubleFunction<Part> seconds =
        part -> Double.parseDouble(results.getProperty(row.key(backend, part)));
    double peer = seconds.applyAsDouble(Part.PEER);
    double time = seconds.applyAsDouble(ours);
    boolean bare = row.peer() == KnimeRow.Peer.BARE;
    double ratio = bare ? time / peer : peer / time;
    String floor = results.getProperty(row.variantKey(backend, Part.FLOOR));
    return List.of(
        row.name(),
        row.work(),
        backend,
        row.peer().title + results.getProperty(row.variantKey(backend, Part.PEER)),
        Markdown.time(peer),
        row.job().node().appends() ? "none" : ours == Part.WITH_PICTURE ? "on" : "off",
        Markdown.time(time),
        Markdown.ratio(ratio),
        bare ? Markdown.atMost(ratio, row.target()) : Markdown.atLeast(ratio, row.target()),
        floor == null ? "" : Markdown.ratio(seconds.applyAsDouble(Part.FLOOR) / peer) + floor);
  }
}
