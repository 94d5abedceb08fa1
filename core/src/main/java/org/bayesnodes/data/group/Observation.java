package org.bayesnodes.data.group;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.value.Names;
import org.jspecify.annotations.Nullable;

/** One observed row. */
public final class Observation {
  private final double[] predictors;
  private final @Nullable String[] levels;
  private final double response;
  private final double size;

  Observation(double[] predictors, @Nullable String[] levels, double response, double size) {
    this.predictors = predictors;
    this.levels = levels;
    this.response = response;
    this.size = size;
  }

  /** A predictor's value. A category's is its position in these sorted levels, or else NaN. */
  public double predictor(int index, List<String> sorted) {
    if (levels[index] == null && sorted.isEmpty()) {
      return predictors[index];
    }
    int position =
        Collections.binarySearch(sorted, Objects.requireNonNullElse(levels[index], Names.BLANK));
    return position < 0 ? Double.NaN : position;
  }

  public double response() {
    return response;
  }

  public double size() {
    return size;
  }
}
