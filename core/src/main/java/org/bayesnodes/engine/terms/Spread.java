package org.bayesnodes.engine.terms;

import java.util.Arrays;

/** How the rows spread over one predictor: its distinct values in order, and the rows at each. */
public final class Spread {
  private final double[] values;
  private final double[] counts;
  private final int rows;
  private final double total;

  private Spread(double[] values, double[] counts, int rows) {
    this.values = values;
    this.counts = counts;
    this.rows = rows;
    double sum = 0;
    for (double count : counts) {
      sum += count;
    }
    total = sum;
  }

  /** Each row counts as many times as its multiplicity says. */
  public static Spread of(double[] x, double[] multiplicities) {
    double[] values = x.clone();
    Arrays.sort(values);
    int distinct = 0;
    for (double value : values) {
      if (distinct == 0 || value != values[distinct - 1]) {
        values[distinct++] = value + 0.0;
      }
    }
    double[] counts = new double[distinct];
    for (int i = 0; i < x.length; i++) {
      counts[Arrays.binarySearch(values, 0, distinct, x[i] + 0.0)] += multiplicities[i];
    }
    return new Spread(Arrays.copyOf(values, distinct), counts, x.length);
  }

  Spread withoutRepeats() {
    double[] ones = new double[values.length];
    Arrays.fill(ones, 1);
    return new Spread(values, ones, values.length);
  }

  public int rows() {
    return rows;
  }

  public int distinct() {
    return values.length;
  }

  public double value(int rank) {
    return values[rank];
  }

  /** The rank of a value that occurs. */
  public int rank(double value) {
    return Arrays.binarySearch(values, value);
  }

  /** The share of the rows at the distinct value of this rank. */
  public double share(int rank) {
    return counts[rank] / total;
  }

  public double min() {
    return values[0];
  }

  public double max() {
    return values[values.length - 1];
  }

  /** The smallest value with at least this share of the rows at or below it. */
  public double quantile(double share) {
    int rank = 0;
    for (double below = counts[0]; below < share * total && rank < values.length - 1; ) {
      below += counts[++rank];
    }
    return values[rank];
  }

  /** The first of the values with the most rows. */
  public double commonest() {
    int best = 0;
    for (int rank = 1; rank < counts.length; rank++) {
      best = counts[rank] > counts[best] ? rank : best;
    }
    return values[best];
  }

  /** The gap between neighbouring values that this share of the gaps does not exceed. */
  public double gap(double share) {
    double[] gaps = new double[values.length - 1];
    Arrays.setAll(gaps, i -> values[i + 1] - values[i]);
    Arrays.sort(gaps);
    return gaps.length == 0 ? 0 : gaps[(int) (share * (gaps.length - 1))];
  }
}
