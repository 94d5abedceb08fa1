package org.bayesnodes.operation.posterior;

import java.util.List;
import java.util.Locale;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.WallClock;
import org.bayesnodes.data.time.Coverage;
import org.jspecify.annotations.Nullable;

/**
 * What a Model cell says of its whole table.
 *
 * @param groups the names of the group columns in the posterior
 * @param time the time column that it was learned from, if any
 * @param longestStep the longest gap between its times, or 0
 * @param coverage the days of its runs; none unless days without rows are filled in
 */
public record Provenance(
    Recipe recipe,
    List<String> groups,
    @Nullable String time,
    @Nullable Double halfLife,
    double longestStep,
    Batches batches,
    Coverage coverage) {

  /** Refuses a row whose sums cannot be added to those of the {@code wanted} kind. */
  void requireFits(Provenance wanted, StoredRow row) {
    ModelKind kind = wanted.recipe.kind();
    if (!recipe.kind().equals(kind)) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "comes from %s, and cannot be mixed with %s."
              .formatted(recipe.kind().node(), kind.node()));
    }
    requireSame("group", groups, wanted.groups, row);
    Variables own = recipe.variables();
    Variables other = wanted.recipe.variables();
    requireSame(Variables.PREDICTOR, own.predictors(), other.predictors(), row);
    for (String name : own.predictors()) {
      PredictorKind learned = own.kinds().get(name);
      if (learned != null
          && other.predictors().contains(name)
          && learned != other.kinds().get(name)) {
        throw row.refusal(
            ModelCell.OUTPUT,
            "says that '%s' was learned as a %s, and here it is not read as one. Give the column the same type in every run, or fit all the data again."
                .formatted(name, learned.key()));
      }
      String clock = own.clocks().getOrDefault(name, WallClock.UTC);
      String wantedClock = other.clocks().getOrDefault(name, WallClock.UTC);
      if (learned == PredictorKind.DATE
          && !clock.equals(wantedClock)
          && !WallClock.parse(clock).agreesWith(WallClock.parse(wantedClock))) {
        throw row.refusal(
            ModelCell.OUTPUT,
            "says that '%s' was learned in another time zone than in the posterior's first row. Learn all the groups in one run, or from local times without a zone."
                .formatted(name));
      }
    }
    requireSame(kind.traits().response().role(), list(own.response()), list(other.response()), row);
    requireSame(kind.traits().size().key(), list(own.size()), list(other.size()), row);
    if (!caseless(list(recipe.success())).equals(caseless(list(wanted.recipe.success())))) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "says that it counts '%s', while here '%s' is counted. Choose the same outcome, or start without this posterior."
              .formatted(recipe.counted(), wanted.recipe.counted()));
    }
    // Sums that never faded can start to, as of their newest time.
    if (halfLife != null && !halfLife.equals(wanted.halfLife)) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "says that its sums fade with a half-life of %s, while here the half-life is %s. Use the same half-life, or fit all the data again."
              .formatted(
                  Words.number(halfLife),
                  wanted.halfLife == null ? "not set" : Words.number(wanted.halfLife)));
    }
  }

  private static List<String> list(@Nullable String name) {
    return name == null ? List.of() : List.of(name);
  }

  private static void requireSame(
      String role, List<String> own, List<String> wanted, StoredRow row) {
    if (!caseless(own).equals(caseless(wanted))) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "says that it was fitted on other columns (%s: %s) than those wanted here (%s). Choose the same columns, rename them if they hold the same thing, or start without this posterior."
              .formatted(role, Words.names(own), Words.names(wanted)));
    }
  }

  /** Databases change the letter case of names. */
  private static List<String> caseless(List<String> names) {
    return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).sorted().toList();
  }
}
