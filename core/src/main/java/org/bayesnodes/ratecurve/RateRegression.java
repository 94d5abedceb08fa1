package org.bayesnodes.ratecurve;

import java.util.List;
import org.bayesnodes.curves.CurveForecaster;
import org.bayesnodes.curves.CurveLearner;
import org.bayesnodes.curves.CurveSettings;
import org.bayesnodes.curves.StoredCurve;
import org.bayesnodes.model.Forecaster;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.ModelKind;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.Response;
import org.bayesnodes.model.Size;
import org.bayesnodes.model.Traits;
import org.bayesnodes.value.Output;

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
    return new CurveLearner<>(new RateMethod(), settings);
  }

  /** The columns of the Coefficients table, for a description. */
  public static List<Output> coefficientOutputs() {
    return RateReport.COEFFICIENTS;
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
    return RateReport.POSTERIOR;
  }

  @Override
  public List<Output> essentials() {
    return List.of(StoredCurve.STATE);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return new CurveForecaster<>(new RateMethod(), recipe);
  }
}
