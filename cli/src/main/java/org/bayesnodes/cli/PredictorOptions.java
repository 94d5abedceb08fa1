package org.bayesnodes.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.curves.CurveOptions;
import org.bayesnodes.engine.curves.Seasons;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The predictors of a curve, and what is said of them. */
final class PredictorOptions {
  @Option(
      names = "--x",
      paramLabel = "C",
      description = "A predictor: numbers, dates, booleans or text. May be repeated.")
  List<String> predictors = new ArrayList<>();

  @Option(
      names = "--season",
      paramLabel = "PERIOD",
      description =
          "A pattern along the date: automatic (default), none, year, month, week, day or a number. May be repeated.")
  List<String> seasons = new ArrayList<>();

  @Option(
      names = "--category",
      paramLabel = "C",
      description = "An --x whose numbers or dates are only labels. May be repeated.")
  List<String> categories = new ArrayList<>();

  @Option(
      names = "--keep-rows",
      paramLabel = "N",
      description =
          "The most rows of a group that the posterior holds, so that it can be continued. Default: 100000 with --previous, else 0.")
  @Nullable Integer keepRows;

  @Option(
      names = "--interactions",
      paramLabel = "KIND",
      description = "automatic (default) or none.")
  Search interactions = Search.AUTOMATIC;

  @Option(
      names = "--trend",
      paramLabel = "KIND",
      description = "automatic (default), or none for a series that has only seasons.")
  Search trend = Search.AUTOMATIC;

  @Option(
      names = "--baseline",
      paramLabel = "COLUMN=LEVEL",
      description = "The level that a category's others are compared with. May be repeated.")
  List<String> baselines = new ArrayList<>();

  /** Whether the data may show something. */
  enum Search {
    AUTOMATIC,
    NONE
  }

  CurveOptions options() {
    return new CurveOptions(
        keepRows,
        interactions == Search.AUTOMATIC,
        trend == Search.AUTOMATIC,
        CurveOptions.baselines(baselines, predictors));
  }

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
