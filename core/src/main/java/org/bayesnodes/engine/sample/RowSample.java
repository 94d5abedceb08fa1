package org.bayesnodes.engine.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.engine.term.Warp;
import org.jspecify.annotations.Nullable;

/**
 * A group's rows: all of them or, once they were too many, those of a {@link Draw} with the exact
 * totals of its strata. It is immutable. A category's values are positions in its sorted levels.
 */
public final class RowSample {
  /** A row that has faded below this is left out of a fit. */
  private static final double FADED = 1e-12;

  final Layout layout;
  final double[][] columns;
  final Census census;

  /** Null while all rows are held. */
  final @Nullable SortedMap<Integer, Double> strata;

  /** The size for which a sample was drawn. */
  final int capacity;

  RowSample(
      Layout layout,
      double[][] columns,
      Census census,
      @Nullable SortedMap<Integer, Double> strata,
      int capacity) {
    this.layout = layout;
    this.columns = columns;
    this.census = census;
    this.strata = strata;
    this.capacity = strata == null ? Integer.MAX_VALUE : capacity;
  }

  public static RowSample none(Layout layout) {
    return of(
        layout,
        new Batch(new Rows(new double[layout.predictors()][0], null), new double[0], null, null, 0),
        null);
  }

  /** A copy of a batch, each of whose rows may stand for so many in a history. */
  public static RowSample of(Layout layout, Batch batch, double @Nullable [] history) {
    int count = batch.count();
    double[][] columns = new double[layout.width()][];
    List<List<String>> levels = new ArrayList<>(Collections.nCopies(layout.y(), List.of()));
    for (int j = 0; j < layout.predictors(); j++) {
      columns[j] = Arrays.copyOf(batch.rows().predictors()[j], count);
      if (layout.isCategory(j)) {
        levels.set(j, LevelNames.occurring(columns[j], batch.rows().levels().get(j)));
        LevelNames.recode(columns[j], 0, count, batch.rows().levels().get(j), levels.get(j));
      }
    }
    if (layout.time() != null) {
      columns[layout.predictors()] = copy(batch.times(), count, Double.NaN);
    }
    columns[layout.y()] = copy(batch.response(), count, 0);
    columns[layout.size()] = copy(batch.rows().sizes(), count, 1);
    columns[layout.copies()] = copy(null, count, 1);
    columns[layout.history()] = copy(history, count, 0);
    columns[layout.position()] = copy(batch.positions(), count, Double.NaN);
    Census census = Census.of(layout, columns, levels);
    return new RowSample(
        layout,
        columns,
        history == null ? census : census.withRows(Math.rint(Arrays.stream(history).sum())),
        null,
        0);
  }

  static double[] copy(double @Nullable [] values, int count, double otherwise) {
    double[] copy = values == null ? new double[count] : Arrays.copyOf(values, count);
    if (values == null && otherwise != 0) {
      Arrays.fill(copy, otherwise);
    }
    return copy;
  }

  /** Counts the second row as copies of the first. */
  static void join(int first, int second, double[] copies, double[] positions) {
    copies[first] += copies[second];
    if (!(positions[first] <= positions[second]) && !Double.isNaN(positions[second])) {
      positions[first] = positions[second];
    }
  }

  /** The number of rows that it holds. */
  public int size() {
    return columns[0].length;
  }

  /** The number of rows that it stands for. */
  public double rows() {
    return census.rows();
  }

  public Layout layout() {
    return layout;
  }

  public boolean isComplete() {
    return strata == null;
  }

  public Range responseRange() {
    return census.range(layout.y());
  }

  /** Whether a predictor holds only whole numbers, and spans at least this width. */
  public boolean hasWholeNumbers(double width) {
    return IntStream.range(0, layout.predictors())
        .anyMatch(
            c ->
                census.range(c).width() >= width
                    && Arrays.stream(columns[c]).noneMatch(x -> Math.abs(x - Math.rint(x)) > 0));
  }

  /** The predictors and any time column, with straight warps. */
  public List<Variable> variables() {
    List<Variable> variables = new ArrayList<>();
    for (int c = 0; c < layout.y(); c++) {
      boolean isTime = c == layout.predictors();
      Range range = census.range(c);
      variables.add(
          new Variable(
              isTime
                  ? Objects.requireNonNull(layout.time())
                  : layout.variables().predictors().get(c),
              isTime ? PredictorKind.NUMBER : layout.variables().kind(c),
              range,
              range.from(),
              census.levels().get(c),
              census.gaps()[c] > 0,
              Warp.straight(range.from(), range.to())));
    }
    return variables;
  }

  /** Under a half-life, the same with this time for the rows that were kept without one. */
  public RowSample dated(double time) {
    double[] times = columns[layout.predictors()];
    if (layout.halfLife() == Double.POSITIVE_INFINITY
        || Arrays.stream(times).noneMatch(Double::isNaN)) {
      return this;
    }
    double[][] dated = asHistory().columns.clone();
    dated[layout.predictors()] =
        Arrays.stream(times).map(own -> Double.isNaN(own) ? time : own).toArray();
    Census both = census.plus(Census.of(layout, dated, census.levels()), layout);
    return new RowSample(layout, dated, both.withRows(rows()), null, 0);
  }

  /** Both sets of rows. If either is a sample, so is the result, and of the smaller size. */
  public RowSample plus(RowSample other) {
    if (rows() == 0 || other.rows() == 0) {
      return rows() == 0 ? other : this;
    }
    return joined(other.isComplete() && !isComplete() ? candidates(other) : other);
  }

  /** All of some rows, as a sample of those that could join this one. */
  private RowSample candidates(RowSample all) {
    int[] rows =
        new Draw(layout, columns, census.levels())
            .candidates(capacity, all.columns, all.census.levels());
    return new RowSample(
        layout,
        all.pick(rows, all.columns[layout.copies()], all.columns[layout.position()]),
        all.census,
        all.totals(all.census.asOf()),
        capacity);
  }

  private RowSample joined(RowSample other) {
    Census both = census.plus(other.census, layout);
    double[][] joined = new double[columns.length][];
    for (int c = 0; c < joined.length; c++) {
      joined[c] = Arrays.copyOf(columns[c], size() + other.size());
      System.arraycopy(other.columns[c], 0, joined[c], size(), other.size());
      if (layout.isCategory(c)) {
        LevelNames.recode(joined[c], 0, size(), census.levels().get(c), both.levels().get(c));
        LevelNames.recode(
            joined[c],
            size(),
            joined[c].length,
            other.census.levels().get(c),
            both.levels().get(c));
      }
    }
    if (isComplete() && other.isComplete()) {
      return new RowSample(layout, joined, both, null, 0);
    }
    SortedMap<Integer, Double> totals = totals(both.asOf());
    other
        .totals(both.asOf())
        .forEach((stratum, total) -> totals.merge(stratum, total, Double::sum));
    int smaller = Math.min(capacity, other.capacity);
    return new RowSample(layout, joined, both, totals, Integer.MAX_VALUE).within(0, smaller);
  }

  /**
   * Itself if it has all rows and at most {@code limit} distinct ones; else a sample of that size.
   */
  public RowSample within(int limit, int sampled) {
    if (isComplete() ? size() <= limit : capacity <= sampled) {
      return this;
    }
    Draw draw = new Draw(layout, columns, census.levels());
    boolean all = isComplete() && draw.distinct.length <= limit;
    return new RowSample(
        layout,
        pick(all ? draw.distinct : draw.choose(sampled), draw.copies, draw.positions),
        census,
        all ? null : totals(census.asOf()),
        sampled);
  }

  private double[][] pick(int[] rows, double[] copies, double[] positions) {
    double[][] picked = new double[columns.length][];
    Arrays.setAll(
        picked,
        c ->
            RowOrder.pick(
                c == layout.copies() ? copies : c == layout.position() ? positions : columns[c],
                rows));
    return picked;
  }

  /** What each row counts for as of a time, if it stands only for itself and its history. */
  private double[] masses(double asOf) {
    double[] masses = new double[size()];
    double[] copies = columns[layout.copies()];
    double[] history = columns[layout.history()];
    double[] times = columns[layout.predictors()];
    for (int i = 0; i < masses.length; i++) {
      masses[i] = copies[i] * (history[i] > 1 ? history[i] : 1) * layout.faded(times[i], asOf);
    }
    return masses;
  }

  private SortedMap<Integer, Double> totals(double asOf) {
    SortedMap<Integer, Double> totals = new TreeMap<>();
    if (strata != null) {
      strata.forEach(
          (stratum, total) -> totals.put(stratum, total * layout.faded(census.asOf(), asOf)));
      return totals;
    }
    double[] sums = new double[Draw.STRATA];
    double[] masses = masses(asOf);
    double[] y = columns[layout.y()];
    for (int i = 0; i < masses.length; i++) {
      sums[Draw.stratum(y[i])] += masses[i];
    }
    IntStream.range(0, sums.length)
        .filter(stratum -> sums[stratum] > 0)
        .forEach(stratum -> totals.put(stratum, sums[stratum]));
    return totals;
  }

  private double[] expansions() {
    return strata == null
        ? new double[size()]
        : new Draw(layout, columns, census.levels())
            .expansions(capacity, masses(census.asOf()), strata);
  }

  /** The same as rows that each stand for a fixed number, and can be sampled anew. */
  public RowSample asHistory() {
    if (isComplete()) {
      return this;
    }
    double[] expansions = expansions();
    double[] history = columns[layout.history()];
    double[][] weighted = columns.clone();
    weighted[layout.history()] =
        IntStream.range(0, size())
            .mapToDouble(
                i -> expansions[i] == 0 ? history[i] : expansions[i] * Math.max(1, history[i]))
            .toArray();
    return new RowSample(layout, weighted, census, null, 0);
  }

  /**
   * The same, ready to go on as a sample of this size. A smaller one cannot grow again as it is.
   */
  public RowSample continuedAt(int sampled) {
    return capacity < sampled ? asHistory() : this;
  }

  /** The same with each distinct row once, in an order that does not tell in which they came. */
  public RowSample sorted() {
    double[][] keys =
        Arrays.stream(layout.identity()).mapToObj(this::sortable).toArray(double[][]::new);
    int[] order = RowOrder.of(keys, size());
    double[] copies = columns[layout.copies()].clone();
    double[] positions = columns[layout.position()].clone();
    int found = 0;
    for (int i : order) {
      int same = 0;
      while (found > 0 && same < keys.length && keys[same][i] == keys[same][order[found - 1]]) {
        same++;
      }
      if (same == keys.length) {
        join(order[found - 1], i, copies, positions);
      } else {
        order[found++] = i;
      }
    }
    return new RowSample(
        layout, pick(Arrays.copyOf(order, found), copies, positions), census, strata, capacity);
  }

  /** The column with its missing values below all others. */
  private double[] sortable(int column) {
    if (column > layout.y() || census.gaps()[column] == 0) {
      return columns[column];
    }
    Range range = census.range(column);
    double below = Math.nextDown(range.from() - range.width());
    return Arrays.stream(columns[column])
        .map(value -> Double.isNaN(value) ? below : value)
        .toArray();
  }

  /** The rows for a fit. */
  public Observations observations() {
    return observations(census);
  }

  /** The same under the levels and the fading of rows that include these. */
  Observations observations(Census all) {
    double[][] x = Arrays.copyOf(columns, layout.y());
    for (int c = 0; c < x.length; c++) {
      if (!census.levels().get(c).equals(all.levels().get(c))) {
        x[c] = x[c].clone();
        LevelNames.recode(x[c], 0, size(), census.levels().get(c), all.levels().get(c));
      }
    }
    double[] expansions = expansions();
    double[] counts = masses(all.asOf());
    for (int i = 0; !isComplete() && i < counts.length; i++) {
      counts[i] *= expansions[i] > 1 ? expansions[i] : 1;
    }
    Observations rows =
        new Observations(
            x,
            columns[layout.y()],
            columns[layout.size()],
            counts,
            columns[layout.copies()],
            columns[layout.history()],
            expansions,
            columns[layout.position()]);
    return layout.halfLife() == Double.POSITIVE_INFINITY
        ? rows
        : rows.select(IntStream.range(0, counts.length).filter(i -> counts[i] > FADED).toArray());
  }

  /** What turns other rows of this sample's whole set into {@link Observations} like its own. */
  public Reader reader() {
    return new Reader(layout, census);
  }

  /** It is immutable and small. */
  public static final class Reader {
    private final Layout layout;
    private final Census census;

    private Reader(Layout layout, Census census) {
      this.layout = layout;
      this.census = census;
    }

    public Observations read(RowSample rows) {
      return rows.observations(census);
    }

    public Observations read(Batch batch) {
      return read(RowSample.of(layout, batch, null));
    }
  }
}
