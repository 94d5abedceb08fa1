package org.bayesnodes.engine.term;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;

/** How the rows spread over one column: its distinct values in order, and the share at each. */
public final class Marginal {
  private final double[] values;
  private final double[] shares;

  /** The share at or below each value. */
  private final double[] below;

  private final int rows;

  /** Each row counts so many times, and NaN not at all. Without any value, there is one of 0. */
  public Marginal(double[] column, double[] counts) {
    int[] present =
        IntStream.range(0, column.length).filter(i -> !Double.isNaN(column[i])).toArray();
    rows = present.length;
    double[] known = RowOrder.pick(column, present);
    double[] found = new double[Math.max(1, rows)];
    double[] masses = new double[found.length];
    int last = -1;
    double total = 0;
    for (int i : RowOrder.of(new double[][] {known}, rows)) {
      if (last < 0 || known[i] != found[last]) {
        found[++last] = known[i] + 0.0;
      }
      masses[last] += counts[present[i]];
      total += counts[present[i]];
    }
    values = Arrays.copyOf(found, Math.max(1, last + 1));
    shares = new double[values.length];
    below = new double[values.length];
    for (int k = 0; k < values.length; k++) {
      shares[k] = total > 0 ? masses[k] / total : 1;
      below[k] = (k == 0 ? 0 : below[k - 1]) + shares[k];
    }
  }

  /** The same values, each counted once. */
  public Marginal withoutRepeats() {
    double[] ones = new double[values.length];
    Arrays.fill(ones, 1);
    return new Marginal(values, ones);
  }

  /** The number of rows that have a value. */
  public int rows() {
    return rows;
  }

  public int distinct() {
    return values.length;
  }

  /** They must not be changed. */
  public double[] values() {
    return values;
  }

  public double share(int rank) {
    return shares[rank];
  }

  public double min() {
    return values[0];
  }

  public double max() {
    return values[values.length - 1];
  }

  /** The share of the rows at or below the value of this rank. */
  public double below(int rank) {
    return below[rank];
  }

  /** The rank of the smallest value with more than this share of the rows at or below it. */
  public int rank(double share) {
    // The margin keeps rounding from deciding where the share is met exactly.
    int found = Arrays.binarySearch(below, share + 1e-9);
    return Math.min(values.length - 1, found < 0 ? -found - 1 : found);
  }

  public double quantile(double share) {
    return values[rank(share)];
  }

  /** The first of the values with the most rows. */
  public double commonest() {
    int best = 0;
    for (int k = 1; k < shares.length; k++) {
      best = shares[k] > shares[best] ? k : best;
    }
    return values[best];
  }

  public double mean(DoubleUnaryOperator function) {
    double sum = 0;
    for (int k = 0; k < values.length; k++) {
      sum += shares[k] * function.applyAsDouble(values[k]);
    }
    return sum;
  }

  /** The gap between neighbouring values that this share of the gaps does not exceed. */
  public double gap(double share) {
    double[] gaps = new double[values.length - 1];
    Arrays.setAll(gaps, k -> values[k + 1] - values[k]);
    Arrays.sort(gaps);
    return gaps.length == 0 ? 0 : gaps[(int) (share * (gaps.length - 1))];
  }

  /** The step of which all gaps are whole multiples; 0 where there is none. */
  public double lattice() {
    double step = gap(0);
    for (int k = 1; k < values.length; k++) {
      double steps = (values[k] - values[k - 1]) / step;
      if (!(Math.abs(steps - Math.rint(steps)) < 0.02 && steps < 1e6)) {
        return 0;
      }
    }
    return step;
  }
}
