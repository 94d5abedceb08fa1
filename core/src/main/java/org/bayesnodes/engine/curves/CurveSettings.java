package org.bayesnodes.engine.curves;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.fit.Request;
import org.bayesnodes.engine.term.Variable;

/** What an automatic curve is learned from, and how. */
public record CurveSettings(Variables variables, Seasons seasons, CurveOptions options) {
  private static final int MOST_PREDICTORS = 200;
  private static final String SEASON = "season";
  private static final String INTERACTIONS = "interactions";
  private static final String TREND = "trend";
  private static final String NONE = "none";

  public CurveSettings {
    variables.requireCurve();
    if (variables.predictors().size() > MOST_PREDICTORS) {
      throw new InputException(
          "There are %s, and the limit for automatic curves is %d. Use fewer."
              .formatted(Words.count(variables.predictors().size(), "predictor"), MOST_PREDICTORS));
    }
    seasons.requireSuit(variables);
    for (String name : options.baselines().keySet()) {
      if (!variables.predictors().contains(name)) {
        throw new InputException(
            "A baseline is chosen for '%s', which is no predictor. The predictors are: %s."
                .formatted(name, Words.names(variables.predictors())));
      }
    }
  }

  public CurveSettings(Variables variables, Seasons seasons) {
    this(variables, seasons, CurveOptions.DEFAULT);
  }

  /** A recipe without seasons has none. */
  public static CurveSettings of(Recipe recipe) {
    Map<String, String> settings = recipe.settings();
    return new CurveSettings(
        recipe.variables(),
        Seasons.parse(settings.getOrDefault(SEASON, NONE)),
        new CurveOptions(
            null, !settings.containsKey(INTERACTIONS), !settings.containsKey(TREND), Map.of()));
  }

  public CurveSettings on(Variables settled) {
    return new CurveSettings(settled, seasons, options);
  }

  /** The recipe, with further settings of the model's own. */
  public Recipe recipe(ModelKind kind, Map<String, String> own) {
    Map<String, String> all = new HashMap<>(own);
    all.put(SEASON, seasons.text());
    if (!options.interactions()) {
      all.put(INTERACTIONS, NONE);
    }
    if (!options.trend()) {
      all.put(TREND, NONE);
    }
    return new Recipe(kind, variables, all);
  }

  Request request(List<Variable> found, boolean fades) {
    return new Request(
        found,
        variables.predictors().size(),
        seasons.named(),
        seasons.areFound(),
        options.interactions(),
        options.trend(),
        fades,
        options.baselines());
  }
}
