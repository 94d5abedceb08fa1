package org.bayesnodes.bench;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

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
        "KNIME",
        () ->
            Site.output(
                site.command(
                    "build",
                    List.of(
                        "--batch-mode",
                        "--quiet",
                        "-Dquick",
                        "-Pextension",
                        "-DskipTests",
                        "-pl",
                        "bench/knime",
                        "-am",
                        "package",
                        "-Dbench.folder=" + folder))));
    Properties results = new Properties();
    if (!Files.exists(folder.resolve("results"))) {
      throw new IOException(
          "KNIME gave no results. Set KNIME_HOME, or name only rows that need none: core mgcv width/core width/cli scale");
    }
    try (Reader reader = Files.newBufferedReader(folder.resolve("results"))) {
      results.load(reader);
    }
    failures.load(results);
    String note =
        results.getProperty("version")
            + " The learners read 2M shuffled rows; the other nodes read and write 1M."
            + " Against a node, the ratio is its time over ours;"
            + " against the bare read and write, ours over its. The picture is on by default."
            + " Polynomial Regression Learner also writes a fitted value and an error for each row.";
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
                "Target"));
    for (String backend : KnimeRow.BACKENDS) {
      for (KnimeRow row : KnimeRow.selected(selection, backend)) {
        if (!results.containsKey(row.key(backend, "peer"))) {
          continue;
        }
        double peer = Double.parseDouble(results.getProperty(row.key(backend, "peer")));
        String title = row.peer().title + results.getProperty(row.key(backend, "variant"));
        boolean draws = !row.job().node().appends();
        for (String picture : draws ? List.of("on", "off") : List.of("off")) {
          double ours = Double.parseDouble(results.getProperty(row.key(backend, picture)));
          boolean bare = row.peer() == KnimeRow.Peer.BARE;
          double ratio = bare ? ours / peer : peer / ours;
          table.row(
              List.of(
                  row.name(),
                  row.work(),
                  backend,
                  title,
                  Markdown.time(peer),
                  draws ? picture : "none",
                  Markdown.time(ours),
                  Markdown.ratio(ratio),
                  bare
                      ? Markdown.atMost(ratio, row.target())
                      : Markdown.atLeast(ratio, row.target())));
        }
      }
    }
    return results;
  }
}
