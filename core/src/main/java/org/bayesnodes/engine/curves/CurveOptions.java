package org.bayesnodes.engine.curves;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Names;
import org.jspecify.annotations.Nullable;

/**
 * The choices that all regressions offer.
 *
 * @param keepRows the most rows of a group that its posterior keeps; null for the default
 * @param interactions whether they are looked for
 * @param trend whether a series has a trend, and not only seasons
 * @param baselines by predictor, the level that the others are compared with
 */
public record CurveOptions(
    @Nullable Integer keepRows,
    boolean interactions,
    boolean trend,
    Map<String, String> baselines) {
  public static final CurveOptions DEFAULT = new CurveOptions(null, true, true, Map.of());

  /** How many rows a job that continues keeps by default. */
  public static final int KEPT_ROWS = 100_000;

  /** A smaller sample could not hold every size of y. */
  private static final int FEWEST_KEPT = 50;

  private static final int MOST_KEPT = 1_000_000;

  public CurveOptions {
    baselines = Collections.unmodifiableMap(new TreeMap<>(baselines));
    if (keepRows != null && keepRows != 0 && (keepRows < FEWEST_KEPT || keepRows > MOST_KEPT)) {
      throw new InputException(
          "The number of rows to keep must be 0, or from %d to %s, but is %d."
              .formatted(FEWEST_KEPT, Words.count(MOST_KEPT, "row"), keepRows));
    }
  }

  /** Reads choices of the form "column=level". Either part may hold an equals sign too. */
  public static Map<String, String> baselines(List<String> choices, List<String> predictors) {
    Map<String, String> baselines = new TreeMap<>();
    for (String choice : choices) {
      String column =
          predictors.stream()
              .filter(name -> choice.startsWith(name + "="))
              .max(Comparator.comparingInt(String::length))
              .orElseThrow(
                  () ->
                      new InputException(
                          "The baseline '%s' must be a predictor, an equals sign and one of its levels. The predictors are: %s."
                              .formatted(choice, Words.names(predictors))));
      if (baselines.put(column, Names.level(choice.substring(column.length() + 1))) != null) {
        throw new InputException(
            "Several baselines are chosen for '%s'. Choose one.".formatted(column));
      }
    }
    return baselines;
  }

  int keptRows(boolean continues) {
    return keepRows != null ? keepRows : continues ? KEPT_ROWS : 0;
  }
}
