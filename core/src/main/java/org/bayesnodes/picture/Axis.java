package org.bayesnodes.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.Scale;

/**
 * What an axis measures.
 *
 * @param range on a logarithmic axis, the decimal logarithms of its ends
 * @param names for rows and levels, the names at 0, 1, 2, …
 * @param shift on a logarithmic axis, what is added to a value before its logarithm is taken
 */
record Axis(Kind kind, String label, Range range, List<String> names, double shift) {
  enum Kind {
    LINEAR,
    WHOLE,
    LOGARITHMIC,
    DATES,
    LEVELS,
    ROWS
  }

  Axis(Kind kind, String label, Range range, List<String> names) {
    this(kind, label, range, names, 0);
  }

  /** An axis of numbers, for a range of values. */
  static Axis stretched(String label, Range values, Stretch stretch) {
    Kind kind = stretch.logarithmic() ? Kind.LOGARITHMIC : Kind.LINEAR;
    return new Axis(kind, label, stretch.of(values), List.of(), stretch.shift());
  }

  static Axis linear(String label, Range range) {
    return new Axis(Kind.LINEAR, label, range, List.of());
  }

  /** An x axis of numbers, dates or named levels. */
  static Axis along(String label, Range range, Scale scale) {
    if (!scale.levels().isEmpty()) {
      return new Axis(Kind.LEVELS, label, rows(label, scale.levels()).range, scale.levels());
    }
    return new Axis(
        scale.dates() && DateTicks.suit(range) ? Kind.DATES : Kind.LINEAR, label, range, List.of());
  }

  /** Gives each whole number in the range a cell of width 1. */
  static Axis whole(String label, Range range) {
    return new Axis(Kind.WHOLE, label, new Range(range.from() - 0.5, range.to() + 0.5), List.of());
  }

  static Axis logarithmic(String label, Range logarithms) {
    return new Axis(Kind.LOGARITHMIC, label, logarithms, List.of());
  }

  static Axis rows(String label, List<String> names) {
    return new Axis(Kind.ROWS, label, new Range(-0.5, Math.max(1, names.size()) - 0.5), names);
  }

  /** The smallest range that holds the values, which are finite. Empty if there are none. */
  static Optional<Range> extent(DoubleStream values) {
    return values.mapToObj(at -> new Range(at, at)).reduce(Range::union);
  }

  /** Where a value lies: 0 at the start and 1 at the end. */
  double fraction(double value) {
    return (value - range.from()) / range.width();
  }

  /** The value that a place on the axis stands for: among levels, the nearest one. */
  double meaning(double place) {
    return kind == Kind.LEVELS ? Math.max(0, Math.min(names.size() - 1, Math.round(place))) : place;
  }

  /** How far a curve moves between two fractions of the way. Levels are not joined. */
  double rise(DoubleUnaryOperator curve, double from, double to) {
    return kind == Kind.LEVELS
        ? 0
        : Math.abs(curve.applyAsDouble(at(to)) - curve.applyAsDouble(at(from)));
  }

  /** The value at a fraction of the way. */
  double at(double fraction) {
    return range.from() + fraction * range.width();
  }
}
