package org.bayesnodes.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.curves.Seasons;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The predictors of a curve, and what is said of them. */
final class CurveOptions {
  @Option(
      names = "--x",
      paramLabel = "C",
      description = "A predictor: numbers, dates, booleans or text. May be repeated.")
  List<String> predictors = new ArrayList<>();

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

  Variables variables(String response, @Nullable String size, Flags flags) {
    flags.onlyIf(
        predictors.containsAll(categories), "to a column that is also given as --x", "--category");
    Map<String, PredictorKind> kinds = new HashMap<>();
    categories.forEach(name -> kinds.put(name, PredictorKind.CATEGORY));
    return new Variables(predictors, response, size, kinds);
  }
}
