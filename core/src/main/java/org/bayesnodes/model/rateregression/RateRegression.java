package org.bayesnodes.model.rateregression;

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

/**
 * The model in which the logarithm of each group's event rate is a sum of its predictors' effects.
 */
public final class RateRegression implements ModelKind {
  public static final RateRegression KIND = new RateRegression();

  private RateRegression() {}

  /**
   * The model that Bayesian Rate Regression learns. Its response is a count, its size an exposure.
   */
  public static Learner<?> learner(CurveSettings settings) {
    return new CurveLearner(new RateMethod(), settings);
  }

  /** The columns of the Coefficients table, for a description. */
  public static List<Output> coefficientOutputs() {
    return RateMethod.COEFFICIENTS;
  }

  @Override
  public String id() {
    return "rate-regression";
  }

  @Override
  public String node() {
    return "Bayesian Rate Regression";
  }

  @Override
  public Traits traits() {
    return new Traits(Response.COUNT, Size.EXPOSURE, true);
  }

  @Override
  public List<Output> outputs() {
    return RateMethod.POSTERIOR;
  }

  @Override
  public List<Output> essentials() {
    return List.of(StoredCurve.STATE);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return new CurveForecaster(new RateMethod(), recipe);
  }
}
