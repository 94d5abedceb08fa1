package org.bayesnodes.bench;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One run of one node, in terms that every host can turn into its own settings. */
public record Job(Node node, Kind kind, Set<Feature> features) {
  /** The model that the job learns or uses. */
  public enum Kind {
    COUNTS,
    REGRESSION
  }

  /** The node; the kind of posterior tells the two learners apart. */
  public enum Node {
    LEARNER,
    GRID,
    PREDICTOR
  }

  /**
   * What differs from the defaults, and the columns that it reads. Pictures are off unless named.
   */
  public enum Feature {
    GROUPS("group"),
    EXPOSURE("exposure"),
    WEIGHTS("weight"),
    PREDICTORS("x2", "x3"),
    HALF_LIFE("time"),
    LEARNED,
    /** The Jeffreys prior and no dispersion, which is what the peers compute. */
    TEXTBOOK,
    CONTINUING,
    SCORES,
    PICTURE;

    private final String columns;

    Feature(String... columns) {
      this.columns = String.join(" ", columns);
    }
  }

  public static final double HALF_LIFE = 50;
  public static final double QUANTILE = 0.9;

  public static Job counts(Node node, Feature... features) {
    return new Job(node, Kind.COUNTS, Set.of(features));
  }

  public static Job regression(Node node, Feature... features) {
    return new Job(node, Kind.REGRESSION, Set.of(features));
  }

  public boolean has(Feature feature) {
    return features.contains(feature);
  }

  public boolean ofCounts() {
    return kind == Kind.COUNTS;
  }

  public Job with(Feature feature) {
    Set<Feature> more = EnumSet.of(feature);
    more.addAll(features);
    return new Job(node, kind, more);
  }

  /** The learner whose posterior this job takes, if any. It runs on the same data, untimed. */
  public Optional<Job> upstream() {
    if (node == Node.LEARNER && !has(Feature.CONTINUING)) {
      return Optional.empty();
    }
    Set<Feature> kept = new HashSet<>(features);
    kept.removeAll(Set.of(Feature.CONTINUING, Feature.SCORES, Feature.PICTURE));
    return Optional.of(new Job(Node.LEARNER, kind, kept));
  }

  public String target() {
    return ofCounts() ? "count" : "y";
  }

  public List<String> predictors() {
    return has(Feature.PREDICTORS) ? List.of("x", "x2", "x3") : List.of("x");
  }

  /** The columns of the data that the job reads. */
  public List<String> columns() {
    List<String> columns = new ArrayList<>(ofCounts() ? List.of() : List.of("x"));
    features.stream()
        .sorted()
        .filter(feature -> !feature.columns.isEmpty())
        .forEach(feature -> columns.addAll(List.of(feature.columns.split(" ", -1))));
    if (node != Node.PREDICTOR || has(Feature.SCORES)) {
      columns.add(target());
    }
    return columns;
  }

  /** Data with just the columns that the job and its upstream learner read. */
  public Data data(int rows, int groups, boolean sorted) {
    return new Data(rows, groups, sorted, upstream().orElse(this).columns());
  }

  /** The steps of a regression grid, or the top of a count grid, as large as the data. */
  public int gridSize(Data data) {
    int each = data.rows() / data.groups();
    return ofCounts() ? each - 1 : (int) Math.round(Math.sqrt(each));
  }

  /** The column of the first output that hosts are compared on. */
  public String answer() {
    return switch (node) {
      case LEARNER -> ofCounts() ? "Upper" : "Noise SD";
      case GRID -> ofCounts() ? "Cumulative" : "Density";
      case PREDICTOR -> "Upper";
    };
  }
}
