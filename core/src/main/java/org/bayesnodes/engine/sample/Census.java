package org.bayesnodes.engine.sample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;

/**
 * What is known exactly of all the rows, however few are kept. It is immutable.
 *
 * @param levels for each column before y, a category's sorted levels; else none
 * @param least for each column up to y, its least value; infinite without any
 * @param gaps for the same columns, 1 where a value was missing
 * @param asOf the time up to which a half-life has faded the rows
 */
@SuppressWarnings("ArrayRecordComponent") // Only read.
record Census(
    double rows,
    List<List<String>> levels,
    double[] least,
    double[] most,
    double[] gaps,
    double asOf) {
  /** The most levels of all categories together. */
  static final int MOST_LEVELS = 5000;

  static Census of(Layout layout, double[][] columns, List<List<String>> levels) {
    double[] least = new double[layout.y() + 1];
    double[] most = new double[least.length];
    double[] gaps = new double[least.length];
    for (int c = 0; c < least.length; c++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (double value : columns[c]) {
        low = value < low ? value : low;
        high = value > high ? value : high;
        if (Double.isNaN(value)) {
          gaps[c] = 1;
        }
      }
      least[c] = low;
      most[c] = high;
    }
    double asOf = layout.time() == null ? Double.NEGATIVE_INFINITY : most[layout.predictors()];
    return new Census(columns[0].length, levels, least, most, gaps, asOf).checked(layout);
  }

  Census plus(Census other, Layout layout) {
    List<List<String>> both = new ArrayList<>();
    for (int c = 0; c < levels.size(); c++) {
      List<String> own = levels.get(c);
      both.add(
          own.equals(other.levels.get(c))
              ? own
              : Stream.concat(own.stream(), other.levels.get(c).stream())
                  .distinct()
                  .sorted()
                  .toList());
    }
    return new Census(
            rows + other.rows,
            both,
            IntStream.range(0, least.length)
                .mapToDouble(c -> Math.min(least[c], other.least[c]))
                .toArray(),
            IntStream.range(0, least.length)
                .mapToDouble(c -> Math.max(most[c], other.most[c]))
                .toArray(),
            IntStream.range(0, least.length)
                .mapToDouble(c -> Math.max(gaps[c], other.gaps[c]))
                .toArray(),
            Math.max(asOf, other.asOf))
        .checked(layout);
  }

  Census withRows(double other) {
    return new Census(other, levels, least, most, gaps, asOf);
  }

  private Census checked(Layout layout) {
    if (levels.stream().mapToInt(List::size).sum() > MOST_LEVELS) {
      List<String> largest = Collections.max(levels, Comparator.comparingInt(List::size));
      throw new InputException(
          "The predictor '%s' has %s or more, and the limit for all categories of a group together is %s. If it is an id, leave it out. Otherwise join its rare levels, or make it a group column."
              .formatted(
                  layout.variables().predictors().get(levels.indexOf(largest)),
                  Words.count(largest.size(), "level"),
                  Words.count(MOST_LEVELS, "level")));
    }
    return this;
  }

  Range range(int column) {
    int count = column < levels.size() ? levels.get(column).size() : 0;
    return count > 0
        ? new Range(0, count - 1)
        : least[column] <= most[column] ? new Range(least[column], most[column]) : new Range(0, 0);
  }
}
