package org.bayesnodes.model;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of numbers, column by column. The arrays may be longer than the rows that are meant. */
public final class Rows {
  private final double[][] predictors;
  private final double @Nullable [] sizes;
  private final List<List<String>> levels;

  /** Takes over the arrays. Without {@code sizes}, each is 1. */
  public Rows(double[][] predictors, double @Nullable [] sizes) {
    this(predictors, sizes, Collections.nCopies(predictors.length, List.of()));
  }

  /** The same with each predictor's {@link #levels}. */
  public Rows(double[][] predictors, double @Nullable [] sizes, List<List<String>> levels) {
    this.predictors = predictors;
    this.sizes = sizes;
    this.levels = levels;
  }

  /** For each predictor, the names in which a category's values are positions; else none. */
  public List<List<String>> levels() {
    return levels;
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
