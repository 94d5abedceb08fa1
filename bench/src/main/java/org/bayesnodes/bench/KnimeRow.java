package org.bayesnodes.bench;

import java.util.List;
import org.bayesnodes.bench.Job.Feature;
import org.bayesnodes.bench.Job.Node;

/** One of our nodes on shuffled rows, against a peer in the same KNIME. */
public record KnimeRow(String name, String work, Job job, Peer peer, double target) {
  static final List<String> BACKENDS = List.of("default", "columnar");

  /** What a node is held against. */
  public enum Peer {
    GROUP_BY("GroupBy's sum"),
    POLYNOMIAL_LEARNER("Polynomial Regression Learner"),
    BARE("Bare read and write");

    final String title;

    Peer(String title) {
      this.title = title;
    }
  }

  private static final Job RATES = Job.counts(Node.LEARNER, Feature.GROUPS, Feature.EXPOSURE);
  private static final Job FIT = Job.regression(Node.LEARNER);

  private static final List<KnimeRow> ROWS =
      List.of(
          new KnimeRow("groupby", "Gamma-Poisson Update, 10,000 groups", RATES, Peer.GROUP_BY, 5),
          new KnimeRow("learner", "Regression, degree 9", FIT, Peer.POLYNOMIAL_LEARNER, 8),
          new KnimeRow("bare-counts", "Gamma-Poisson Update, 10,000 groups", RATES, Peer.BARE, 1.3),
          new KnimeRow("bare-regression", "Regression, degree 9", FIT, Peer.BARE, 1.3),
          new KnimeRow(
              "bare-grid",
              "Predictive Grid, 1,000 × 1,000",
              Job.regression(Node.GRID),
              Peer.BARE,
              1.3),
          new KnimeRow(
              "bare-predictor",
              "Predictor, regression",
              Job.regression(Node.PREDICTOR),
              Peer.BARE,
              1.3),
          new KnimeRow(
              "bare-forecasts",
              "Predictor, counts in 10,000 groups",
              new Job(Node.PREDICTOR, RATES.kind(), RATES.features()),
              Peer.BARE,
              1.3));

  public static List<KnimeRow> selected(Selection selection, String backend) {
    return ROWS.stream().filter(row -> selection.has("knime", row.name, backend)).toList();
  }

  public Data data() {
    int rows = job.node() == Node.LEARNER ? 2_000_000 : 1_000_000;
    return job.data(rows, job.has(Feature.GROUPS) ? 10_000 : 1, false);
  }

  /** Where the results hold a part of this row: "off", "on", "peer" or "variant". */
  public String key(String backend, String part) {
    return "%s, %s, %s".formatted(name, backend, part);
  }
}
