package org.bayesnodes.contract;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.jspecify.annotations.Nullable;

/**
 * The names of the columns that a model is learned from.
 *
 * @param response null where it is not known, as for a typed-in prior
 * @param size the column of exposures or weights, if any
 * @param kinds by name, for the predictors whose kind has been settled
 * @param clocks by name, the clock on which a date predictor is read; for none, that of UTC
 */
public record Variables(
    List<String> predictors,
    @Nullable String response,
    @Nullable String size,
    Map<String, PredictorKind> kinds,
    Map<String, String> clocks) {
  public static final Variables UNKNOWN = new Variables(List.of(), null, null);

  /** What messages call a predictor's column. */
  public static final String PREDICTOR = "predictor (x)";

  public Variables {
    predictors = List.copyOf(predictors);
    kinds = Map.copyOf(kinds);
    clocks = Map.copyOf(clocks);
  }

  public Variables(
      List<String> predictors,
      @Nullable String response,
      @Nullable String size,
      Map<String, PredictorKind> kinds) {
    this(predictors, response, size, kinds, Map.of());
  }

  /** The data will settle the predictors' kinds. */
  public Variables(List<String> predictors, @Nullable String response, @Nullable String size) {
    this(predictors, response, size, Map.of());
  }

  public Variables withKinds(Map<String, PredictorKind> settled) {
    return new Variables(predictors, response, size, settled, clocks);
  }

  public Variables withClocks(Map<String, String> settled) {
    return new Variables(predictors, response, size, kinds, settled);
  }

  /** A predictor of which no value has been seen yet counts as a number. */
  public PredictorKind kind(int predictor) {
    return kinds.getOrDefault(predictors.get(predictor), PredictorKind.NUMBER);
  }

  /** Where each predictor lies among those of a stored cell. Refuses a cell of other columns. */
  public int[] orderIn(Variables stored, Output column, StoredRow row) {
    if (!Set.copyOf(predictors).equals(Set.copyOf(stored.predictors))
        || !kinds.entrySet().containsAll(stored.kinds.entrySet())
        || !Objects.equals(response, stored.response)
        || !Objects.equals(size, stored.size)) {
      throw row.refusal(
          column,
          "was fitted on other columns (%s) than those wanted here (%s). Choose the same columns, or start without it."
              .formatted(stored.columns(), columns()));
    }
    return predictors.stream().mapToInt(stored.predictors::indexOf).toArray();
  }

  private String columns() {
    return Stream.concat(
            IntStream.range(0, predictors.size())
                .mapToObj(j -> "the %s '%s'".formatted(kind(j).key(), predictors.get(j))),
            Stream.of(response, size).filter(Objects::nonNull).map(name -> "'" + name + "'"))
        .collect(Collectors.joining(", "));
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
