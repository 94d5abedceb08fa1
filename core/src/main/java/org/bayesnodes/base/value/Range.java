package org.bayesnodes.base.value;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;

/** A closed interval of finite numbers. */
public record Range(double from, double to) {
  public Range {
    check("range", from, to);
  }

  /** A range that the user set. A refusal calls it by this name, such as "x range". */
  public static Range of(String setting, double from, double to) {
    check(setting, from, to);
    return new Range(from, to);
  }

  private static void check(String setting, double from, double to) {
    if (!(from <= to && Double.isFinite(to - from))) {
      throw new InputException(
          "The %s must run from a finite number up to a finite number, but runs from %s to %s."
              .formatted(setting, Words.number(from), Words.number(to)));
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
