package org.bayesnodes.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The names of the columns that a model is learned from.
 *
 * @param response null where it is not known, as for a typed-in prior
 * @param size the column of exposures or weights, if any
 */
public record Variables(List<String> predictors, @Nullable String response, @Nullable String size) {
  public static final Variables UNKNOWN = new Variables(List.of(), null, null);

  /** What messages call a predictor's column. */
  public static final String PREDICTOR = "predictor (x)";

  public Variables {
    predictors = List.copyOf(predictors);
  }
}
