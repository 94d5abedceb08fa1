package org.bayesnodes.prediction;

import org.bayesnodes.posterior.Groups;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Quantity;
import org.jspecify.annotations.Nullable;

/** One kind of posterior, applied to blocks of rows. */
interface Forecaster {
  Groups groups();

  /** Chooses the input columns, each through {@code inputs}. */
  void choose(Inputs inputs);

  /** Whether the posterior has an estimate for the group. */
  boolean knows(int group);

  /**
   * Fills the result columns, in the rows whose group is not -1. Several threads call this.
   *
   * @param observed the values to score, if any; NaN where missing
   */
  void forecast(Block block, int[] groups, double @Nullable [] observed, Results results);

  /** Chooses a column that each row needs, and gives its slot; -1 gives -1. */
  @FunctionalInterface
  interface Inputs {
    int need(int column, Quantity quantity);
  }
}
