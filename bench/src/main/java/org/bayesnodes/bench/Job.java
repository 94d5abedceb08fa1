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
 * @param answer the column that hosts are compared on
 */
public record Job(Node node, Map<Setting, String> settings, @Nullable Job upstream, String answer) {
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

  static final Job MEANS = of(Node.REGRESSION).with(Setting.Y, "y").grouped();
  static final Job AMOUNTS = CURVE.with(Setting.X, "x x2 few").with(Setting.Y, "amount");
  static final Job LOGISTIC =
      of(Node.LOGISTIC_REGRESSION).with(Setting.X, "x x2 few").with(Setting.SUCCESSES, "bought");

  static Job of(Node node) {
    return new Job(node, Map.of(), null, node.answer);
  }

  Job with(Setting setting, String value) {
    Map<Setting, String> more = new EnumMap<>(Setting.class);
    more.putAll(settings);
    more.put(setting, value);
    return new Job(node, Collections.unmodifiableMap(more), upstream, answer);
  }

  Job answering(String column) {
    return new Job(node, settings, upstream, column);
  }

  Job grouped() {
    return with(Setting.GROUP, "group");
  }

  public Job drawn() {
    return with(Setting.FORMAT, "png");
  }

  /** This learner again, on top of its own posterior. */
  Job continued() {
    Job first = isAutomatic() ? keepingRows() : this;
    return new Job(node, first.with(Setting.REPEATS, "accept").settings, first, answer);
  }

  Job keepingRows() {
    return with(Setting.KEEP_ROWS, "100000");
  }

  /** Another node, on this learner's posterior. */
  Job then(Node next) {
    return new Job(
        next, Map.of(), this, next == Node.GRID && ofCounts() ? "Cumulative" : next.answer);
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

  /** Whether the model is an automatic curve. */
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
    return allColumns().stream()
        .filter(column -> readsResponse || !column.equals(response()))
        .toList();
  }

  /** Those that the job and its upstream learner read. */
  List<String> allColumns() {
    return Stream.concat(learner().named(), named()).distinct().toList();
  }

  private Stream<String> named() {
    return settings.keySet().stream()
        .filter(Setting::namesColumns)
        .flatMap(setting -> words(setting).stream());
  }

  /** Data with just those columns. */
  public Data data(int rows, int groups, boolean sorted) {
    return new Data(rows, groups, sorted, allColumns(), false);
  }

  /** The steps of a regression grid, or the top of a count grid, as large as the data. */
  public int gridSize(Data data) {
    int each = data.rows() / data.groups();
    return ofCounts() ? each - 1 : (int) Math.round(Math.sqrt(each));
  }
}
