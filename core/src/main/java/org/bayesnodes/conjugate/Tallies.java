package org.bayesnodes.conjugate;

import java.util.Arrays;
import java.util.Objects;
import org.bayesnodes.dispersion.Scatter;
import org.bayesnodes.model.Summariser;
import org.bayesnodes.value.PerGroup;

/**
 * Sums the rows of each group. Small counts go into plain sums, which lie side by side in one array
 * and are turned into a summary every few hundred rows. For large counts those sums would cancel,
 * and for extreme sizes they would overflow, so each such row is merged as a summary of its own.
 */
final class Tallies implements Summariser.Tally<TotalsAndPrior> {
  private static final int SMALL = 64;
  private static final double EXTREME = 1e90;
  private static final int RUN = 256;

  /** So many sums stay in the cache by themselves. */
  private static final int CACHED = 1 << 16;

  // A row has the count c, the size e and the weight w.
  private static final int ROWS = 0;
  private static final int COUNT = 1; // Σ wc
  private static final int SQUARED_COUNT = 2; // Σ wc²
  private static final int LOG_FACTORS = 3;
  private static final int PLAIN_STRIDE = 4;

  // These follow from the others where every size and weight is 1.
  private static final int SIZE = 4; // Σ we
  private static final int WEIGHT = 5; // Σ w
  private static final int PEARSON = 6; // Σ wc²/e
  private static final int SIZED_COUNT = 7; // Σ wce
  private static final int SQUARED_SIZE = 8; // Σ we²
  private static final int INVERSE_SIZE = 9; // Σ w/e
  private static final int WEIGHTED_SIZE = 10; // Σ w²e
  private static final int SQUARED_SHARE = 11; // Σ (we)²
  private static final int CUBED_SHARE = 12; // Σ (we)³
  private static final int FULL_STRIDE = 13;

  private final Family family;
  private final boolean evidence;
  private final int stride;
  private final PerGroup<Totals> merged = new PerGroup<>();
  private double[] sums = new double[0];

  /** Keeps the compiler from leaving out the reads of {@link #prefetch}. */
  @SuppressWarnings("unused")
  private long fetched;

  /**
   * Starts without rows.
   *
   * @param evidence whether any group can have one; it costs a logarithm for each row
   * @param plain whether every size and weight is 1
   */
  Tallies(Family family, boolean evidence, boolean plain) {
    this.family = family;
    this.evidence = evidence;
    stride = plain ? PLAIN_STRIDE : FULL_STRIDE;
  }

  @Override
  public void add(int group, double count, double size, double weight) {
    double share = weight * size;
    if (count >= SMALL || !(share > 1 / EXTREME && size < EXTREME)) {
      addAlone(group, count, size, weight);
      return;
    }
    int at = group * stride;
    if (at >= sums.length) {
      sums = Arrays.copyOf(sums, 2 * (at + stride));
    }
    double[] s = sums;
    double weighted = weight * count;
    s[at + COUNT] += weighted;
    s[at + SQUARED_COUNT] += weighted * count;
    if (evidence) {
      s[at + LOG_FACTORS] += family.logFactor(count, size);
    }
    if (stride == FULL_STRIDE) {
      double inverse = weight / size;
      s[at + SIZE] += share;
      s[at + WEIGHT] += weight;
      s[at + PEARSON] += inverse * count * count;
      s[at + SIZED_COUNT] += share * count;
      s[at + SQUARED_SIZE] += share * size;
      s[at + INVERSE_SIZE] += inverse;
      s[at + WEIGHTED_SIZE] += share * weight;
      s[at + SQUARED_SHARE] += share * share;
      s[at + CUBED_SHARE] += share * share * share;
    }
    if (++s[at + ROWS] == RUN) {
      settle(group);
    }
  }

  /**
   * In a loop this short, the cache misses of many rows overlap. In {@link #add} each one waits.
   */
  @Override
  public void prefetch(int[] groups, int from, int to) {
    double[] s = sums;
    long bits = 0;
    for (int i = from; s.length > CACHED && i < to; i++) {
      int at = groups[i] * stride;
      if (at >= 0 && at < s.length) {
        bits ^= Double.doubleToRawLongBits(s[at] + s[at + stride / 2] + s[at + stride - 1]);
      }
    }
    fetched = bits;
  }

  private void addAlone(int group, double count, double size, double weight) {
    Totals row =
        Totals.of(count, size, 1, 1, evidence ? 0 : Double.NaN, Scatter.even(count, size, 1, 0));
    row = weight == 1 ? row : row.faded(weight);
    Totals known = merged.get(group);
    merged.set(group, known == null ? row : known.plus(row, family));
  }

  @Override
  public void fade(int group, double weight) {
    settle(group);
    merged.set(group, total(group).faded(weight));
  }

  private void settle(int group) {
    merged.set(group, total(group));
    if (group * stride < sums.length) {
      Arrays.fill(sums, group * stride, (group + 1) * stride, 0);
    }
  }

  @Override
  public TotalsAndPrior summary(int group) {
    return TotalsAndPrior.of(total(group));
  }

  private Totals total(int group) {
    Totals known = Objects.requireNonNullElse(merged.get(group), Totals.EMPTY);
    int at = group * stride;
    if (at >= sums.length || sums[at + ROWS] == 0) {
      return known;
    }
    double rows = sums[at + ROWS];
    double count = sums[at + COUNT];
    Scatter scatter =
        stride == FULL_STRIDE
            ? scatter(at)
            : Scatter.even(count, rows, rows, centred(sums[at + SQUARED_COUNT], count, rows));
    double logSplit = rows == 1 ? 0 : Double.NaN;
    if (evidence && rows > 1) {
      logSplit = sums[at + LOG_FACTORS] - family.logFactor(count, scatter.size());
    }
    return known.plus(
        Totals.of(count, scatter.size(), rows, scatter.meanWeight(), logSplit, scatter), family);
  }

  private Scatter scatter(int at) {
    double size = sums[at + SIZE];
    double mean = sums[at + COUNT] / size;
    double squares = centred(sums[at + PEARSON], sums[at + COUNT], size);
    double deviation = sums[at + SIZED_COUNT] - mean * sums[at + SQUARED_SIZE];
    double sized = sums[at + SQUARED_COUNT] - mean * (sums[at + SIZED_COUNT] + deviation);
    return new Scatter(
        size,
        sums[at + WEIGHT],
        sums[at + WEIGHTED_SIZE] / size,
        mean,
        squares,
        squares == 0 ? 0 : Math.max(0, sized / size),
        squares == 0 ? 0 : deviation / size,
        sums[at + SQUARED_SIZE] / size,
        sums[at + INVERSE_SIZE] / size,
        sums[at + SQUARED_SHARE] / (size * size),
        sums[at + CUBED_SHARE] / (size * size * size));
  }

  /** Σπδ² from Σc²/e. Where all rows have one mean, what is left is rounding. */
  private static double centred(double squares, double count, double size) {
    double rest = squares - count * count / size;
    return rest < 1e-14 * squares ? 0 : rest / size;
  }
}
