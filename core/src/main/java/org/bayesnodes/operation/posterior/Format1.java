package org.bayesnodes.operation.posterior;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;

/**
 * Reads a table without a Model column, as format 1 wrote it or as a user typed it, into the terms
 * of today's format. Such a table has its group columns first, then ours, then the user's.
 */
final class Format1 {
  /** The names that format 1 reserved, by model. Later ones may be those of group columns. */
  private static final Map<String, List<String>> RESERVED =
      Map.of(
          "gamma-poisson",
          List.of(
              "Mean",
              "Lower",
              "Upper",
              "Median",
              "Mode",
              "SD",
              "Variance",
              "Alpha",
              "Beta",
              "Prior Alpha",
              "Prior Beta",
              "Credibility",
              "Events",
              "Exposure",
              "Rows",
              "Log Evidence",
              "Dispersion",
              "P(Above Threshold)",
              "Last Time",
              "As Of"),
          "polynomial",
          List.of(
              "Degree",
              "Rows",
              "Noise SD",
              "Prior SD",
              "Log Evidence",
              "R2",
              "State",
              "Last Time"));

  private Format1() {}

  /** The positions of the group columns: those before the first of ours. */
  static List<Integer> groups(OwnColumns own) {
    int first =
        RESERVED.getOrDefault(own.kind().id(), own.names()).stream()
            .mapToInt(own::indexOf)
            .filter(position -> position >= 0)
            .min()
            .orElse(0);
    return IntStream.range(0, first).boxed().toList();
  }

  /** What can be told of the model from the first row. */
  static Recipe recipe(ModelKind kind, StoredRow first) {
    Recipe recipe = kind.recipeOfFormat1(first);
    if (recipe == null) {
      throw first.refusal(
          ModelCell.OUTPUT,
          "is missing, and a posterior of %s cannot be read without it. Keep that column."
              .formatted(kind.node()));
    }
    return recipe;
  }
}
