package org.bayesnodes.table;

import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Words;

/** A closed interval of finite numbers. */
public record Range(double from, double to) {
  public Range {
    if (!(from <= to && Double.isFinite(to - from))) {
      throw new InputException(
          "A range must run from a finite number up to a finite number, but runs from %s to %s."
              .formatted(Words.number(from), Words.number(to)));
    }
  }

  public double width() {
    return to - from;
  }

  public boolean contains(double value) {
    return value >= from && value <= to;
  }

  /** The smallest range that holds both. */
  public Range union(Range other) {
    return new Range(Math.min(from, other.from), Math.max(to, other.to));
  }

  /** Point {@code index} of {@code steps} evenly spaced ones, which include both ends. */
  public double point(int index, int steps) {
    return index == steps - 1 ? to : from + width() * index / (steps - 1);
  }
}
