package org.bayesnodes.regression;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.model.Forecaster;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.ModelKind;
import org.bayesnodes.model.PredictorKind;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.Response;
import org.bayesnodes.model.Size;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.model.Traits;
import org.bayesnodes.model.Variables;
import org.bayesnodes.value.Output;

/** The model in which each group's target is a polynomial of the predictors, plus normal noise. */
public final class Polynomial implements ModelKind {
  public static final Polynomial KIND = new Polynomial();

  static final Output STATE =
      Output.text(
          "State", "all that is needed to predict and to continue, as text. Store it whole.");

  private Polynomial() {}

  /** The model that Bayesian Polynomial Regression learns. */
  public static Learner<?> learner(PolynomialSettings settings) {
    return new PolynomialLearner(settings, settings.variables());
  }

  /** The columns of the Coefficients table, for a description. */
  public static List<Output> coefficientOutputs() {
    return PolynomialReport.coefficientOutputs(List.of("…"));
  }

  @Override
  public String id() {
    return "polynomial";
  }

  @Override
  public String node() {
    return "Bayesian Polynomial Regression";
  }

  @Override
  public Traits traits() {
    return new Traits(Response.TARGET, Size.WEIGHT, true);
  }

  @Override
  public List<Output> outputs() {
    return PolynomialReport.POSTERIOR;
  }

  @Override
  public List<Output> essentials() {
    return List.of(STATE);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return new PolynomialForecaster(recipe.variables());
  }

  @Override
  public Recipe recipeOfFormat1(StoredRow first) {
    Variables variables = State.of(first).model().variables();
    Map<String, PredictorKind> kinds = new HashMap<>();
    variables.predictors().forEach(name -> kinds.put(name, PredictorKind.NUMBER));
    return new Recipe(this, variables.withKinds(kinds), Map.of());
  }
}
