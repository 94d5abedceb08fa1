package org.bayesnodes.bench;

import java.util.List;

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

  /** What is timed for a row. */
  public enum Part {
    WITH_PICTURE,
    WITHOUT_PICTURE,
    PEER,
    /** A node that appends ready-made columns, which the bare node only writes. */
    FLOOR
  }

  private static final String RATES = "Gamma-Poisson Update, 10,000 groups";
  private static final String POLYNOMIAL = "Regression, polynomial of degree 9";
  private static final double OVER_BARE = 1.3;

  private static final List<KnimeRow> ROWS =
      List.of(
          new KnimeRow("groupby", RATES, Job.RATES, Peer.GROUP_BY, 8),
          new KnimeRow("learner", POLYNOMIAL, Job.POLYNOMIAL, Peer.POLYNOMIAL_LEARNER, 8),
          new KnimeRow(
              "default-learner",
              "Regression, default settings",
              Job.CURVE,
              Peer.POLYNOMIAL_LEARNER,
              4),
          bare("bare-counts", RATES, Job.RATES),
          bare("bare-regression", POLYNOMIAL, Job.POLYNOMIAL),
          bare("bare-grid", "Predictive Grid, 1,000 × 1,000", Job.POLYNOMIAL.then(Node.GRID)),
          bare("bare-predictor", "Predictor, polynomial", Job.POLYNOMIAL.then(Node.PREDICTOR)),
          bare(
              "bare-forecasts",
              "Predictor, counts in 10,000 groups",
              Job.RATES.then(Node.PREDICTOR)));

  private static KnimeRow bare(String name, String work, Job job) {
    return new KnimeRow(name, work, job, Peer.BARE, OVER_BARE);
  }

  public static List<KnimeRow> selected(Selection selection, String backend) {
    return ROWS.stream().filter(row -> selection.has("knime", row.name, backend)).toList();
  }

  public Data data() {
    int rows = job.node().learns() ? 2_000_000 : 1_000_000;
    return job.data(rows, job.learner().has(Setting.GROUP) ? 10_000 : 1, false);
  }

  /** Where the results hold a part's time in seconds. */
  public String key(String backend, Part part) {
    return "%s, %s, %s".formatted(name, backend, part);
  }

  /** Where they hold how its fastest variant was set. */
  public String variantKey(String backend, Part part) {
    return key(backend, part) + ", variant";
  }
}
