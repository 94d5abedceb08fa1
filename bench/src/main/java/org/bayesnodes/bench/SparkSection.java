package org.bayesnodes.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The learners on Spark's executors, beside Spark's own sums and its Poisson regression. */
final class SparkSection {
  private static final int ROWS = Integer.getInteger("spark.rows", 50_000_000);
  private static final double RATES_TARGET = 2;
  private static final double CURVE_TARGET = 3;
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
            Markdown.count(ROWS)
                + " rows from Parquet. Each executor has one core. The rate curve is the whole run: reading, sampling and the passes below it.",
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
    for (String executors : List.of("1", "2")) {
      Times times = row -> Objects.requireNonNull(seconds.get(row + " " + executors));
      table.row(cells("rates", executors, times, RATES_TARGET, true));
      table.row(cells("rate-curve", executors, times, CURVE_TARGET, true));
      for (int pass = 1; seconds.containsKey("pass-" + pass + " " + executors); pass++) {
        table.row(cells("pass-" + pass, executors, times, CURVE_TARGET, false));
      }
    }
  }

  private interface Times {
    double of(String row);
  }

  private static List<String> cells(
      String row, String executors, Times times, double target, boolean whole) {
    double ours = times.of(row);
    double floor = times.of("sum");
    double peer = times.of("mllib");
    return List.of(
        row,
        executors,
        Markdown.time(ours),
        Markdown.time(floor),
        Markdown.ratio(ours / floor),
        Markdown.atMost(ours / floor, target),
        whole ? Markdown.time(peer) : "",
        whole ? Markdown.ratio(peer / ours) : "",
        whole ? Markdown.atLeast(peer / ours, PEER_TARGET) : "");
  }
}
