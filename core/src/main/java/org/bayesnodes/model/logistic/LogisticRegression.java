package org.bayesnodes.model.logistic;

import java.util.List;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Response;
import org.bayesnodes.contract.Size;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.engine.curves.CurveForecaster;
import org.bayesnodes.engine.curves.CurveLearner;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.StoredCurve;
import org.jspecify.annotations.Nullable;

/** The model in which the log odds of a success are a sum of its predictors' effects. */
public final class LogisticRegression implements ModelKind {
  public static final LogisticRegression KIND = new LogisticRegression();

  private LogisticRegression() {}

  /**
   * The model that Bayesian Logistic Regression learns. Its response counts successes, and its size
   * trials.
   *
   * @param success without trials, the outcome that counts; if left out, a word such as "yes"
   */
  public static Learner<?> learner(CurveSettings settings, @Nullable String success) {
    Recipe.requireSuccess(success, settings.variables().size());
    return new CurveLearner(new LogisticMethod(success), settings);
  }

  /** The columns of the Coefficients table, for a description. */
  public static List<Output> coefficientOutputs() {
    return LogisticMethod.COEFFICIENTS;
  }

  @Override
  public String id() {
    return "logistic-regression";
  }

  @Override
  public String node() {
    return "Bayesian Logistic Regression";
  }

  @Override
  public Traits traits() {
    return new Traits(Response.SUCCESSES, Size.TRIALS, true);
  }

  @Override
  public List<Output> outputs() {
    return LogisticMethod.POSTERIOR;
  }

  @Override
  public List<Output> essentials() {
    return List.of(StoredCurve.STATE);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return new CurveForecaster(new LogisticMethod(recipe.success()), recipe);
  }
}
