package org.bayesnodes.bench;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of one node, in terms that every host can turn into its own.
 *
 * @param settings what differs from the defaults
 * @param upstream the learner whose posterior it takes; that one runs on the same data, untimed
 */
public record Job(Node node, Map<Setting, String> settings, @Nullable Job upstream) {
  static final Job COUNTS =
      of(Node.GAMMA_POISSON).with(Setting.COUNT, "count").with(Setting.EXPOSURE, "exposure");
  static final Job RATES = COUNTS.grouped();
  static final Job SHARES =
      of(Node.BETA_BINOMIAL)
          .with(Setting.SUCCESSES, "successes")
          .with(Setting.TRIALS, "trials")
          .grouped();
  static final Job CURVE = of(Node.REGRESSION).with(Setting.X, "x").with(Setting.Y, "y");
  static final Job POLYNOMIAL = CURVE.with(Setting.SHAPE, "polynomial");
  static final Job NOISY_CURVE = CURVE.with(Setting.Y, "wavy");
  static final Job RATE_CURVE =
      of(Node.RATE_REGRESSION)
          .with(Setting.X, "x x2 few")
          .with(Setting.COUNT, "events")
          .with(Setting.EXPOSURE, "exposure");

  static Job of(Node node) {
    return new Job(node, Map.of(), null);
  }

  Job with(Setting setting, String value) {
    Map<Setting, String> more = new EnumMap<>(Setting.class);
    more.putAll(settings);
    more.put(setting, value);
    return new Job(node, Collections.unmodifiableMap(more), upstream);
  }

  Job grouped() {
    return with(Setting.GROUP, "group");
  }

  public Job drawn() {
    return with(Setting.FORMAT, "png");
  }

  /** This learner again, on top of its own posterior. */
  Job continued() {
    return new Job(node, settings, this);
  }

  /** Another node, on this learner's posterior. */
  Job then(Node next) {
    return new Job(next, Map.of(), this);
  }

  /** The Predictor, on this learner's posterior and with its response as the observed value. */
  Job scored() {
    return then(Node.PREDICTOR).with(Setting.OBSERVED, response());
  }

  public boolean has(Setting setting) {
    return settings.containsKey(setting);
  }

  public @Nullable String get(Setting setting) {
    return settings.get(setting);
  }

  /** The parts of a value, or none. */
  public List<String> words(Setting setting) {
    String value = get(setting);
    return value == null ? List.of() : List.of(value.split(" ", -1));
  }

  /** This job if it learns, and else its upstream. */
  public Job learner() {
    return node.learns() ? this : Objects.requireNonNull(upstream);
  }

  public boolean ofCounts() {
    return learner().node != Node.REGRESSION;
  }

  /** Whether the model is an automatic curve, which depends on the order of many rows. */
  public boolean isAutomatic() {
    return learner().has(Setting.X) && !learner().has(Setting.SHAPE);
  }

  /** The column that the model learns. */
  public String response() {
    return Stream.of(Setting.Y, Setting.COUNT, Setting.SUCCESSES)
        .flatMap(setting -> learner().words(setting).stream())
        .findFirst()
        .orElseThrow();
  }

  /** The columns of the data that the job reads. */
  public List<String> columns() {
    boolean readsResponse = node != Node.PREDICTOR || has(Setting.OBSERVED);
    Job learner = learner();
    return learner.settings.keySet().stream()
        .filter(Setting::namesColumns)
        .flatMap(setting -> learner.words(setting).stream())
        .filter(column -> readsResponse || !column.equals(response()))
        .toList();
  }

  /** Data with just the columns that the job and its upstream learner read. */
  public Data data(int rows, int groups, boolean sorted) {
    return new Data(rows, groups, sorted, learner().columns(), false);
  }

  /** The steps of a regression grid, or the top of a count grid, as large as the data. */
  public int gridSize(Data data) {
    int each = data.rows() / data.groups();
    return ofCounts() ? each - 1 : (int) Math.round(Math.sqrt(each));
  }

  /** The column of the first output that hosts are compared on. */
  public String answer() {
    return node == Node.GRID && ofCounts() ? "Cumulative" : node.answer;
  }
}
