package org.bayesnodes.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.curves.Seasons;
import org.bayesnodes.model.PredictorKind;
import org.bayesnodes.model.Variables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say more of the predictors of an automatic curve. */
final class CurveOptions {
  @Option(
      names = "--season",
      paramLabel = "PERIOD",
      description = "A pattern along the first --x: year, week, day or a number. May be repeated.")
  List<String> seasons = new ArrayList<>();

  @Option(
      names = "--category",
      paramLabel = "C",
      description = "An --x whose numbers or dates are only labels. May be repeated.")
  List<String> categories = new ArrayList<>();

  Seasons seasons() {
    return new Seasons(seasons);
  }

  Variables variables(
      List<String> predictors, String response, @Nullable String size, Flags flags) {
    flags.onlyIf(
        predictors.containsAll(categories), "to a column that is also given as --x", "--category");
    Map<String, PredictorKind> kinds = new HashMap<>();
    categories.forEach(name -> kinds.put(name, PredictorKind.CATEGORY));
    return new Variables(predictors, response, size, kinds);
  }
}
