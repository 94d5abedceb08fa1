package org.bayesnodes.contract;

import org.bayesnodes.math.distribution.SumMoments;

/**
 * The running total of new rows under one {@link Fit}, whose uncertainty they all share. Its memory
 * does not grow with the rows. One thread uses it at a time.
 */
public interface RowSum {
  /**
   * Adds a run of at most {@link Workspace#RUN} rows.
   *
   * @param multipliers the factor on each row's value, at the row's own position; none is 0
   */
  void add(Rows rows, int from, int count, double[] multipliers, Workspace workspace);

  /** What is known of the total so far. */
  SumMoments moments();

  /**
   * How far the total moves when the level that a learned prior expects of all groups moves by 1.
   * Through this level the totals of different groups depend on each other.
   */
  default double dependenceOnLevel() {
    return 0;
  }
}
