package org.bayesnodes.model;

import org.jspecify.annotations.Nullable;

/** Rows of numbers, column by column. The arrays may be longer than the rows that are meant. */
public final class Rows {
  private final double[][] predictors;
  private final double @Nullable [] sizes;

  /** Takes over the arrays. Without {@code sizes}, each is 1. */
  public Rows(double[][] predictors, double @Nullable [] sizes) {
    this.predictors = predictors;
    this.sizes = sizes;
  }

  /** An array for each predictor, in the order of the {@link Variables}. */
  public double[][] predictors() {
    return predictors;
  }

  public double @Nullable [] sizes() {
    return sizes;
  }

  public double size(int row) {
    return sizes == null ? 1 : sizes[row];
  }
}
