package org.bayesnodes.contract;

/** What a model makes of a day for which a group has no row. */
public enum EmptyDays {
  /** Nothing: the model does not count events over time. */
  IGNORED,
  /** It does not count, though the user may mean it to. Signs of that are reported. */
  WATCHED,
  /** It counts as a day without events. A day's rows are added up into one. */
  FILLED;

  /**
   * The days that count for a group. Without a half-life, each weighs w = 1.
   *
   * @param weight Σw
   * @param squaredWeight Σw²
   * @param cubedWeight Σw³
   */
  public record Span(double days, double weight, double squaredWeight, double cubedWeight) {}

  /** A day of this weight whose events went into a summary as two totals, from two batches. */
  public record SplitDay(double first, double second, double weight) {}
}
