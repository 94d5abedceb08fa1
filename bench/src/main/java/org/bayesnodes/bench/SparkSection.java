package org.bayesnodes.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The learners on Spark's executors, beside Spark's own sums and its Poisson regression. */
final class SparkSection {
  private static final int ROWS = Integer.getInteger("spark.rows", 50_000_000);
  private static final double FLOOR_TARGET = 2;
  private static final double PEER_TARGET = 3;

  private final Site site;
  private final boolean selected;

  SparkSection(Site site, Selection selection) {
    this.site = site;
    selected = selection.has("spark", "spark", "spark");
  }

  void run() throws IOException, InterruptedException {
    if (!selected) {
      return;
    }
    site.build("spark", "spark");
    Map<String, Double> seconds = new HashMap<>();
    for (String line :
        Site.output(site.command("spark/submit", List.of("Benchmark", Integer.toString(ROWS))))
            .lines()
            .toList()) {
      int end = line.lastIndexOf(' ');
      seconds.put(line.substring(0, end), Double.valueOf(line.substring(end + 1)));
    }
    Markdown table =
        new Markdown(
            "On Spark",
            Markdown.count(ROWS) + " rows from Parquet. Each executor has one core.",
            List.of(
                "Row",
                "Executors",
                "Ours",
                "Sums",
                "Ours / sums",
                "Target",
                "MLlib",
                "MLlib / ours",
                "Target"));
    for (String row : List.of("rates", "rate-curve")) {
      for (String executors : List.of("1", "2")) {
        double ours = Objects.requireNonNull(seconds.get(row + " " + executors));
        double floor = Objects.requireNonNull(seconds.get("sum " + executors));
        double peer = Objects.requireNonNull(seconds.get("mllib " + executors));
        table.row(
            List.of(
                row,
                executors,
                Markdown.time(ours),
                Markdown.time(floor),
                Markdown.ratio(ours / floor),
                Markdown.atMost(ours / floor, FLOOR_TARGET),
                Markdown.time(peer),
                Markdown.ratio(peer / ours),
                Markdown.atLeast(peer / ours, PEER_TARGET)));
      }
    }
  }
}
