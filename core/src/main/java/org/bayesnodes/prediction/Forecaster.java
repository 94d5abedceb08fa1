package org.bayesnodes.prediction;

import org.bayesnodes.posterior.Groups;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Gaps;
import org.jspecify.annotations.Nullable;

/** One kind of posterior, applied to blocks of rows. */
interface Forecaster {
  Groups groups();

  /** Chooses the input columns that each row needs. */
  void choose(Gaps inputs);

  /** Whether the posterior has an estimate for the group. */
  boolean knows(int group);

  /**
   * Fills the result columns, in the rows whose group is not -1. Several threads call this.
   *
   * @param observed the values to score, if any; NaN where missing
   */
  void forecast(Block block, int[] groups, double @Nullable [] observed, Results results);
}
