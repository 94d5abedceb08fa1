package org.bayesnodes.model.regression;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Response;
import org.bayesnodes.contract.Size;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.engine.curves.CurveForecaster;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.engine.curves.StoredCurve;

/** The model of Bayesian Polynomial Regression, in either of its {@linkplain Shape shapes}. */
public final class Polynomial implements ModelKind {
  public static final Polynomial KIND = new Polynomial();

  static final Output STATE = StoredCurve.STATE;

  static final List<Output> OUTPUTS =
      List.of(
          new Output(
              "Degree",
              Output.Type.INT,
              "the fixed degree, or the most probable one. It is missing where the curve is no polynomial."),
          Output.whole("Rows", "the number of rows so far."),
          Output.number(
              "Noise SD",
              "the scatter of a row of weight 1 around the curve; where that changes, its root mean square."),
          Output.number(
              "Prior SD", "for the manual prior, the spread that it gives each coefficient."),
          Output.number(
              "Log Evidence",
              "for the polynomial shape, how well the model foresaw the data; higher is better. Compare it only on the same rows and with the same kind of prior."),
          Output.number("R2", "the share of the target's variance that the curve explains."),
          Output.text("Shape", "what was found, in words."),
          Output.text(
              "Formula",
              "the same in symbols. A date counts in days since 1970, and s(x) is what a smooth curve adds to its average slope."),
          STATE,
          StoredCurve.KEPT_ROWS);

  private Polynomial() {}

  /** The model that Bayesian Polynomial Regression learns. */
  public static Learner<?> learner(RegressionSettings settings) {
    return settings.isPolynomial()
        ? learner(settings.polynomial(), settings.variables())
        : AutomaticShape.learner(
            new CurveSettings(settings.variables(), settings.seasons(), settings.options()));
  }

  /** The exact polynomial. */
  public static Learner<?> learner(PolynomialSettings settings) {
    return learner(settings, settings.variables());
  }

  private static Learner<?> learner(PolynomialSettings settings, Variables variables) {
    return new PolynomialLearner(settings, variables, CoefficientColumns.of(settings), null);
  }

  /** The columns of the Coefficients table, for a description. */
  public static List<Output> coefficientOutputs() {
    return CoefficientColumns.outputs(List.of("…"), true);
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
    return OUTPUTS;
  }

  @Override
  public List<Output> essentials() {
    return List.of(STATE);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return AutomaticShape.isIn(recipe)
        ? new CurveForecaster(AutomaticShape.METHOD, recipe)
        : new PolynomialForecaster(recipe.variables());
  }

  @Override
  public Recipe recipeOfFormat1(StoredRow first) {
    if (StoredCurve.isIn(first)) {
      return AutomaticShape.METHOD.recipe(
          new CurveSettings(StoredCurve.variables(first), Seasons.NONE));
    }
    Variables variables = StateText.read(first).model().variables();
    Map<String, PredictorKind> kinds = new HashMap<>();
    variables.predictors().forEach(name -> kinds.put(name, PredictorKind.NUMBER));
    return new Recipe(this, variables.withKinds(kinds), Map.of());
  }
}
