package org.bayesnodes.engine.sample;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a {@link RowSample}: the predictors, any time, y, the size, the copies, the
 * history and the position. The last three are as in {@link Observations}.
 *
 * @param time the time column's name, if there is one
 * @param halfLife infinite for none
 */
public record Layout(Variables variables, @Nullable String time, double halfLife) {
  public int predictors() {
    return variables.predictors().size();
  }

  /** The position of y, and so the number of columns before it. */
  int y() {
    return predictors() + (time == null ? 0 : 1);
  }

  int size() {
    return y() + 1;
  }

  int copies() {
    return y() + 2;
  }

  int history() {
    return y() + 3;
  }

  int position() {
    return y() + 4;
  }

  int width() {
    return y() + 5;
  }

  boolean isCategory(int column) {
    return column < predictors() && variables.kind(column) == PredictorKind.CATEGORY;
  }

  /** The columns that tell rows apart, the predictors by name, so that their order is nothing. */
  int[] identity() {
    IntStream byName =
        IntStream.range(0, predictors())
            .boxed()
            .sorted(Comparator.comparing(variables.predictors()::get))
            .mapToInt(j -> j);
    return IntStream.concat(
            byName,
            IntStream.concat(IntStream.rangeClosed(predictors(), size()), IntStream.of(history())))
        .toArray();
  }

  /** The first date among the predictors, by name, or else the time; −1 for neither. */
  public int recency() {
    return Arrays.stream(identity())
        .filter(c -> c < predictors() ? variables.kind(c) == PredictorKind.DATE : c < y())
        .findFirst()
        .orElse(-1);
  }

  /** What a row of this time counts for, as of another. */
  double faded(double then, double asOf) {
    return halfLife == Double.POSITIVE_INFINITY || !(then < asOf)
        ? 1
        : Math.pow(2, (then - asOf) / halfLife);
  }
}
