package org.bayesnodes.contract;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.jspecify.annotations.Nullable;

/**
 * The names of the columns that a model is learned from.
 *
 * @param response null where it is not known, as for a typed-in prior
 * @param size the column of exposures or weights, if any
 * @param kinds by name, for the predictors whose kind has been settled
 */
public record Variables(
    List<String> predictors,
    @Nullable String response,
    @Nullable String size,
    Map<String, PredictorKind> kinds) {
  public static final Variables UNKNOWN = new Variables(List.of(), null, null);

  /** What messages call a predictor's column. */
  public static final String PREDICTOR = "predictor (x)";

  public Variables {
    predictors = List.copyOf(predictors);
    kinds = Map.copyOf(kinds);
  }

  /** The data will settle the predictors' kinds. */
  public Variables(List<String> predictors, @Nullable String response, @Nullable String size) {
    this(predictors, response, size, Map.of());
  }

  public Variables withKinds(Map<String, PredictorKind> settled) {
    return new Variables(predictors, response, size, settled);
  }

  /** A predictor of which no value has been seen yet counts as a number. */
  public PredictorKind kind(int predictor) {
    return kinds.getOrDefault(predictors.get(predictor), PredictorKind.NUMBER);
  }

  /** Refuses a choice of columns from which no curve can be learned. */
  public void requireCurve() {
    if (predictors.isEmpty()) {
      throw new InputException("Choose at least one predictor (x) column.");
    }
    if (Set.copyOf(predictors).size() < predictors.size()) {
      throw new InputException("A predictor is named twice: " + Words.names(predictors) + ".");
    }
    if (response != null && predictors.contains(response)) {
      throw new InputException(
          "The column '%s' is both what is predicted and a predictor (x). Choose another."
              .formatted(response));
    }
  }
}
