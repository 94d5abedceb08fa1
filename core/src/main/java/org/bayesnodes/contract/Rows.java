package org.bayesnodes.contract;

import java.util.Arrays;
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

  /** The rows in columns that {@link #beside} has laid out. Takes over the arrays. */
  public static Rows among(double[][] columns, List<List<String>> levels) {
    int response = levels.size();
    return new Rows(
        Arrays.copyOf(columns, response),
        columns.length > response + 1 ? columns[response + 1] : null,
        levels);
  }

  /** All columns: the predictors, this response and any sizes. */
  public double[][] beside(double[] response) {
    double[][] columns = Arrays.copyOf(predictors, predictors.length + (sizes == null ? 1 : 2));
    columns[predictors.length] = response;
    if (sizes != null) {
      columns[predictors.length + 1] = sizes;
    }
    return columns;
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
