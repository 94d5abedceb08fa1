package org.bayesnodes.engine.curves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.additive.Observations;
import org.bayesnodes.engine.additive.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A group's summary: its rows themselves or, once they were {@linkplain Thinning thinned}, some
 * rows that stand for all. Merging is concatenation. It is immutable.
 *
 * <p>A category's values are positions in its sorted levels, all of which occur. So they are also
 * the codes of a model that is fitted to these rows.
 */
public final class KeptRows {
  /**
   * What the rows carry for those that they stand for.
   *
   * @param multiplicities how many rows each stands for
   * @param seconds the y that informs the curve, while the real one informs the noise
   * @param logged 1 where that second y was found on the log scale, and else 0
   * @param stretches factors on the squares of the real residuals
   */
  @SuppressWarnings("ArrayRecordComponent") // Columns are only read, and too long to copy.
  record Carried(double[] multiplicities, double[] seconds, double[] logged, double[] stretches) {
    Carried map(UnaryOperator<double[]> change) {
      return new Carried(
          change.apply(multiplicities),
          change.apply(seconds),
          change.apply(logged),
          change.apply(stretches));
    }
  }

  /** The most levels of all categories together. */
  static final int MOST_LEVELS = 500;

  /** The quantiles of more rows than this come from a sample. */
  private static final int SAMPLE = 1024;

  private final CurveSettings settings;
  private final double[][] x;
  private final List<List<String>> levels;
  private final double[] y;
  private final double @Nullable [] sizes;
  private final @Nullable Carried carried;

  /** Takes over the arrays. */
  KeptRows(
      CurveSettings settings,
      double[][] x,
      List<List<String>> levels,
      double[] y,
      double @Nullable [] sizes,
      @Nullable Carried carried) {
    this.settings = settings;
    this.x = x;
    this.levels = levels;
    this.y = y;
    this.sizes = sizes;
    this.carried = carried;
    requireFewLevels();
  }

  private void requireFewLevels() {
    int total = 0;
    int most = 0;
    for (int j = 0; j < x.length; j++) {
      total += levels.get(j).size();
      most = levels.get(j).size() > levels.get(most).size() ? j : most;
    }
    if (total > MOST_LEVELS) {
      throw new InputException(
          "The predictor '%s' has %s or more, and the limit for all categories of a group together is %d. If it is an id, leave it out. Otherwise join its rare levels, or make it a group column."
              .formatted(
                  settings.name(most), Words.count(levels.get(most).size(), "level"), MOST_LEVELS));
    }
  }

  public static KeptRows none(CurveSettings settings) {
    double[] none = {};
    return of(
        settings,
        new Rows(
            new double[settings.width()][0], settings.variables().size() == null ? null : none),
        none,
        0);
  }

  /** A copy of the first rows. */
  public static KeptRows of(CurveSettings settings, Rows rows, double[] response, int count) {
    double[][] x = new double[settings.width()][];
    List<List<String>> levels = new ArrayList<>();
    for (int j = 0; j < x.length; j++) {
      x[j] = Arrays.copyOf(rows.predictors()[j], count);
      List<String> names = rows.levels().get(j);
      levels.add(names.isEmpty() ? names : occurring(x[j], names));
      recode(x[j], 0, count, names, levels.get(j));
    }
    double[] sizes = rows.sizes();
    return new KeptRows(
        settings,
        x,
        levels,
        Arrays.copyOf(response, count),
        sizes == null ? null : Arrays.copyOf(sizes, count),
        null);
  }

  private static List<String> occurring(double[] codes, List<String> names) {
    BitSet seen = new BitSet();
    for (double code : codes) {
      seen.set((int) code);
    }
    return seen.stream().mapToObj(names::get).sorted().toList();
  }

  private static void recode(
      double[] codes, int from, int to, List<String> names, List<String> sorted) {
    if (names.isEmpty() || names.equals(sorted)) {
      return;
    }
    // A run's names may be far more than the rows, so each is looked up only when it is met.
    int[] known = new int[names.size() <= to - from ? names.size() : 0];
    for (int i = from; i < to; i++) {
      int code = (int) codes[i];
      int position = code < known.length ? known[code] - 1 : -1;
      if (position < 0) {
        position = Collections.binarySearch(sorted, names.get(code));
        if (code < known.length) {
          known[code] = position + 1;
        }
      }
      codes[i] = position;
    }
  }

  /** These rows, and then the others. */
  public KeptRows plus(KeptRows other) {
    if (size() == 0 || other.size() == 0) {
      return size() == 0 ? other : this;
    }
    double[][] both = new double[x.length][];
    List<List<String>> unions = new ArrayList<>();
    for (int j = 0; j < x.length; j++) {
      List<String> own = levels.get(j);
      List<String> others = other.levels.get(j);
      unions.add(
          own.equals(others)
              ? own
              : Stream.concat(own.stream(), others.stream()).distinct().sorted().toList());
      both[j] = join(x[j], other.x[j]);
      recode(both[j], 0, size(), own, unions.get(j));
      recode(both[j], size(), both[j].length, others, unions.get(j));
    }
    return new KeptRows(
        settings,
        both,
        unions,
        join(y, other.y),
        sizes == null ? null : join(sizes, Objects.requireNonNull(other.sizes)),
        isThinned() || other.isThinned() ? join(carried(), other.carried()) : null);
  }

  private static Carried join(Carried a, Carried b) {
    return new Carried(
        join(a.multiplicities, b.multiplicities),
        join(a.seconds, b.seconds),
        join(a.logged, b.logged),
        join(a.stretches, b.stretches));
  }

  private static double[] join(double[] first, double[] second) {
    double[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  /** What the rows carry. One that was never thinned stands for itself. */
  Carried carried() {
    if (carried != null) {
      return carried;
    }
    double[] ones = new double[size()];
    Arrays.fill(ones, 1);
    return new Carried(ones, y, new double[size()], ones);
  }

  /** The same rows in an order that does not tell in which they came. */
  KeptRows sorted() {
    double[][] keys = new Rows(x, sizes).beside(y);
    if (carried != null) {
      keys = Arrays.copyOf(keys, keys.length + 2);
      keys[keys.length - 2] = carried.multiplicities;
      keys[keys.length - 1] = carried.seconds;
    }
    return RowOrder.isSorted(keys, size()) ? this : select(RowOrder.of(keys, size()));
  }

  /** Some of the rows, among which every level must occur. */
  KeptRows select(int[] rows) {
    UnaryOperator<double[]> pick = column -> RowOrder.pick(column, rows);
    return new KeptRows(
        settings,
        Arrays.stream(x).map(pick).toArray(double[][]::new),
        levels,
        pick.apply(y),
        sizes == null ? null : pick.apply(sizes),
        carried == null ? null : carried.map(pick));
  }

  /** The same rows under settings whose predictors stand at these positions here. */
  KeptRows reordered(CurveSettings wanted, int[] order) {
    return new KeptRows(
        wanted,
        Arrays.stream(order).mapToObj(j -> x[j]).toArray(double[][]::new),
        Arrays.stream(order).mapToObj(levels::get).toList(),
        y,
        sizes,
        carried);
  }

  KeptRows carrying(@Nullable Carried other) {
    return new KeptRows(settings, x, levels, y, sizes, other);
  }

  /** About this many of the real rows, each for itself alone, with all levels. */
  public KeptRows realSample(int count) {
    return (size() <= count ? this : new Ordering(this).sample(count)).carrying(null);
  }

  public CurveSettings settings() {
    return settings;
  }

  /** The number of rows that are kept. */
  public int size() {
    return y.length;
  }

  /** The number of rows that they stand for. */
  public double total() {
    return carried == null ? size() : Arrays.stream(carried.multiplicities).sum();
  }

  /** How many numbers it holds. */
  long numbers() {
    return (long) size() * (x.length + 1 + (sizes == null ? 0 : 1) + (isThinned() ? 4 : 0));
  }

  public boolean isThinned() {
    return carried != null;
  }

  /** A predictor's values, which must not be changed. */
  double[] column(int predictor) {
    return x[predictor];
  }

  double[] responses() {
    return y;
  }

  /** A category's sorted levels; else none. */
  public List<String> levels(int predictor) {
    return levels.get(predictor);
  }

  /** Writes a row's predictors into an array, and gives it. */
  public double[] x(int row, double[] into) {
    for (int j = 0; j < into.length; j++) {
      into[j] = x[j][row];
    }
    return into;
  }

  /** A copy of each predictor's values in the rows from {@code from} up to {@code to}. */
  public double[][] columns(int from, int to) {
    return Arrays.stream(x)
        .map(column -> Arrays.copyOfRange(column, from, to))
        .toArray(double[][]::new);
  }

  public double y(int row) {
    return y[row];
  }

  /** The row's weight or exposure. */
  public double size(int row) {
    return sizes == null ? 1 : sizes[row];
  }

  /** How many rows it stands for. */
  public double multiplicity(int row) {
    return carried == null ? 1 : carried.multiplicities[row];
  }

  /** What the rows that it stands for say of y at its x. Unless it was thinned, that is its y. */
  public double second(int row) {
    return carried == null ? y[row] : carried.seconds[row];
  }

  /** Whether its second y was found on the log scale. */
  public boolean isLogged(int row) {
    return carried != null && carried.logged[row] != 0;
  }

  /** The factor on its squared residual that makes the kept rows scatter as all rows did. */
  public double stretch(int row) {
    return carried == null ? 1 : carried.stretches[row];
  }

  /** The range of y in all rows, since the extremes are always kept. It needs a row. */
  public Range responseRange() {
    return rangeOf(y);
  }

  /** The same of a predictor. */
  public Range range(int predictor) {
    return rangeOf(x[predictor]);
  }

  private static Range rangeOf(double[] values) {
    return new Range(values[extreme(values, -1)], values[extreme(values, 1)]);
  }

  /** The position of the greatest value or, with a sign of −1, of the least. */
  static int extreme(double[] values, int sign) {
    int best = 0;
    double most = sign * values[0];
    for (int i = 1; i < values.length; i++) {
      if (sign * values[i] > most) {
        most = sign * values[i];
        best = i;
      }
    }
    return best;
  }

  /** Evenly spaced quantiles of a predictor among the kept rows, roughly, from end to end. */
  double[] quantiles(int predictor, int count) {
    double[] sample = new double[Math.min(SAMPLE, size())];
    // A prime stride falls in with no pattern in the rows.
    Arrays.setAll(sample, i -> x[predictor][(int) (i * 1_000_003L % size())]);
    Arrays.sort(sample);
    double[] quantiles = new double[count];
    Arrays.setAll(quantiles, k -> sample[k * (sample.length - 1) / (count - 1)]);
    return quantiles;
  }

  /** The rows for a fit, with their multiplicities and without any shifts. */
  public Observations.Builder observations() {
    Variables variables = settings.variables();
    List<Variable> columns =
        IntStream.range(0, x.length)
            .mapToObj(
                j ->
                    switch (variables.kind(j)) {
                      case NUMBER -> Variable.number(settings.name(j), x[j]);
                      case DATE -> Variable.date(settings.name(j), x[j]);
                      case CATEGORY -> Variable.category(settings.name(j), x[j], levels.get(j));
                    })
            .toList();
    return Observations.of(columns, Objects.toString(variables.response(), ""), y)
        .weights(sizes)
        .multiplicities(carried == null ? null : carried.multiplicities)
        .seasons(settings.seasons().periods());
  }
}
