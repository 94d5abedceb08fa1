package org.bayesnodes.engine.sample;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.base.value.RowOrder;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The sampling rule. Each distinct row has a key: a hash of its values, which a half-life makes the
 * smaller the newer the row. A sample holds the rows of smallest key overall, those of smallest key
 * in each stratum, and a series' latest rows. Whatever it would hold of two sets together it holds
 * of one of them, so samples merge exactly, and in any order.
 */
final class Draw {
  /** The strata are y's sign and its power of two, so that rare and large values are all kept. */
  static final int STRATA = 4200;

  /** A total that exceeds the sum of its rows by no more than this share has no others. */
  private static final double ROUNDING = 1e-9;

  private final Layout layout;
  private final double[][] columns;
  private final double[] keys;

  /** The distinct rows by their keys, and the copies that each has in all. */
  final int[] distinct;

  final double[] copies;
  final double[] positions;

  Draw(Layout layout, double[][] columns, List<List<String>> levels) {
    this.layout = layout;
    this.columns = columns;
    long[] hashes = hashes(columns, levels);
    double[] uniform = uniform(hashes);
    keys = keys(uniform, columns);
    int[] order = RowOrder.of(new double[][] {keys, uniform}, keys.length);
    copies = columns[layout.copies()].clone();
    positions = columns[layout.position()].clone();
    int found = 0;
    for (int i : order) {
      if (found > 0 && hashes[order[found - 1]] == hashes[i]) {
        RowSample.join(order[found - 1], i, copies, positions);
      } else {
        order[found++] = i;
      }
    }
    distinct = Arrays.copyOf(order, found);
  }

  private long[] hashes(double[][] rows, List<List<String>> levels) {
    long[] hashes = new long[rows[0].length];
    for (int c : layout.identity()) {
      double[] column = rows[c];
      long[] names =
          layout.isCategory(c)
              ? levels.get(c).stream()
                  .mapToLong(name -> name.chars().asLongStream().reduce(1, Hashes::next))
                  .toArray()
              : null;
      for (int i = 0; i < hashes.length; i++) {
        hashes[i] =
            Hashes.next(
                hashes[i],
                names == null ? Double.doubleToLongBits(column[i] + 0.0) : names[(int) column[i]]);
      }
    }
    return hashes;
  }

  private static double[] uniform(long[] hashes) {
    double[] uniform = new double[hashes.length];
    for (int i = 0; i < uniform.length; i++) {
      uniform[i] = (double) ((Hashes.next(Hashes.next(hashes[i], 1), 2) >>> 11) + 1) * 0x1p-53;
    }
    return uniform;
  }

  private double[] keys(double[] uniform, double[][] rows) {
    return fades()
        ? IntStream.range(0, uniform.length)
            .mapToDouble(i -> Math.log(uniform[i]) - age(rows, i))
            .toArray()
        : uniform;
  }

  private boolean fades() {
    return layout.halfLife() < Double.POSITIVE_INFINITY;
  }

  /** The log of the row's weight, but for a constant. */
  private double age(double[][] rows, int i) {
    return Math.log(2) * rows[layout.predictors()][i] / layout.halfLife();
  }

  static int stratum(double y) {
    int size = y == 0 ? 0 : Math.getExponent(y) + 1024;
    return y < 0 ? STRATA / 2 + size : size;
  }

  private int stratumOf(int i) {
    return stratum(columns[layout.y()][i]);
  }

  /** A quarter of a series' sample is its latest rows. */
  private BitSet latest(int capacity) {
    BitSet latest = new BitSet();
    if (layout.recency() >= 0) {
      double[] times = columns[layout.recency()];
      double[] ages = Arrays.stream(distinct).mapToDouble(i -> -times[i]).toArray();
      int[] dated = IntStream.range(0, ages.length).filter(k -> !Double.isNaN(ages[k])).toArray();
      Arrays.stream(RowOrder.of(new double[][] {RowOrder.pick(ages, dated)}, dated.length))
          .limit(capacity / 4)
          .forEach(k -> latest.set(distinct[dated[k]]));
    }
    return latest;
  }

  /** At most so many rows, by their keys, and at least one of each stratum. */
  int[] choose(int capacity) {
    BitSet latest = latest(capacity);
    int half = half(capacity);
    int each = rowsOfEach(half);
    int[] sizes = new int[STRATA];
    IntStream.Builder chosen = IntStream.builder();
    for (int k = 0; k < distinct.length; k++) {
      if (sizes[stratumOf(distinct[k])]++ < each || k < half || latest.get(distinct[k])) {
        chosen.add(distinct[k]);
      }
    }
    return chosen.build().toArray();
  }

  /** The room for the smallest keys overall, and so that for those of the strata. */
  private int half(int capacity) {
    return (capacity - (layout.recency() < 0 ? 0 : capacity / 4)) / 2;
  }

  /**
   * Those among other rows that could be {@linkplain #choose chosen} beside these. More rows only
   * raise the bar, so the rest need not be sorted.
   */
  int[] candidates(int capacity, double[][] others, List<List<String>> levels) {
    int half = half(capacity);
    int each = rowsOfEach(half);
    double overall = half < distinct.length ? keys[distinct[half]] : Double.POSITIVE_INFINITY;
    double[] highest = new double[STRATA];
    Arrays.fill(highest, Double.POSITIVE_INFINITY);
    int[] sizes = new int[STRATA];
    for (int i : distinct) {
      if (++sizes[stratumOf(i)] == each) {
        highest[stratumOf(i)] = Math.max(overall, keys[i]);
      }
    }
    double[] otherKeys = keys(uniform(hashes(others, levels)), others);
    double[] y = others[layout.y()];
    int recency = layout.recency();
    double earliest = recency < 0 ? Double.NaN : earliestOfLatest(capacity);
    IntStream.Builder candidates = IntStream.builder();
    for (int i = 0; i < y.length; i++) {
      if (otherKeys[i] <= highest[stratum(y[i])]
          || (recency >= 0 && others[recency][i] >= earliest)) {
        candidates.add(i);
      }
    }
    return candidates.build().toArray();
  }

  private double earliestOfLatest(int capacity) {
    BitSet latest = latest(capacity);
    double[] times = columns[layout.recency()];
    return latest.cardinality() < capacity / 4
        ? Double.NEGATIVE_INFINITY
        : latest.stream().mapToDouble(i -> times[i]).min().orElseThrow();
  }

  /**
   * How many rows each stratum gets, where the small ones leave the rest of theirs to the others.
   * It is the least number that nearly fills the room, so a sample of the rows gives it again.
   */
  private int rowsOfEach(int room) {
    int[] sizes = new int[STRATA];
    for (int i : distinct) {
      sizes[stratumOf(i)]++;
    }
    int[] ascending = Arrays.stream(sizes).filter(size -> size > 0).sorted().toArray();
    int left = room - (ascending.length - 1);
    for (int k = 0; k < ascending.length; left -= ascending[k++]) {
      int strata = ascending.length - k;
      if ((long) ascending[k] * strata >= left) {
        return Math.max(1, (left + strata - 1) / strata);
      }
    }
    return Integer.MAX_VALUE;
  }

  /**
   * For the rows of a sample, how many each stands for: itself, and a share of what its stratum's
   * exact total has beyond the sample. It is 0 for the latest rows, which were not drawn.
   */
  double[] expansions(int capacity, double[] masses, Map<Integer, Double> totals) {
    BitSet latest = latest(capacity);
    double[] expansions = new double[keys.length];
    Arrays.stream(distinct)
        .boxed()
        .collect(Collectors.groupingBy(this::stratumOf))
        .forEach(
            (stratum, held) -> {
              double total = totals.getOrDefault(stratum, 0.0);
              double unseen = total - held.stream().mapToDouble(i -> masses[i]).sum();
              int[] drawn = held.stream().mapToInt(i -> i).filter(i -> !latest.get(i)).toArray();
              Arrays.stream(drawn).forEach(i -> expansions[i] = 1);
              if (unseen > ROUNDING * total) {
                int[] rows = drawn.length > 0 ? drawn : held.stream().mapToInt(i -> i).toArray();
                share(unseen, rows, masses, expansions);
              }
            });
    return expansions;
  }

  /**
   * Lets rows, in the order of their keys, stand for unseen ones by the odds against their draw.
   */
  private void share(double unseen, int[] rows, double[] masses, double[] expansions) {
    double threshold = keys[rows[rows.length - 1]];
    double[] odds = new double[rows.length];
    Arrays.setAll(
        odds, k -> fades() ? Math.max(0, Math.expm1(-threshold - age(columns, rows[k]))) : 1);
    double[] own = RowOrder.pick(masses, rows);
    if (!(Vectors.dot(odds, own, own.length) > 0)) {
      Arrays.fill(odds, 1);
    }
    double scale = unseen / Vectors.dot(odds, own, own.length);
    for (int k = 0; k < rows.length; k++) {
      expansions[rows[k]] = Double.isFinite(scale * odds[k]) ? 1 + scale * odds[k] : 1;
    }
  }
}
