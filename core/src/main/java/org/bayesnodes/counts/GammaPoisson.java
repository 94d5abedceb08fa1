package org.bayesnodes.counts;

import java.util.List;
import java.util.Map;
import org.bayesnodes.model.Forecaster;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.ModelKind;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.Response;
import org.bayesnodes.model.Size;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.model.Traits;
import org.bayesnodes.model.Variables;
import org.bayesnodes.value.Output;

/** The model in which each group has one rate, and its counts are Poisson. */
public final class GammaPoisson implements ModelKind {
  public static final GammaPoisson KIND = new GammaPoisson();

  private GammaPoisson() {}

  /** The model that Gamma-Poisson Update learns. */
  public static Learner<?> learner(CountSettings settings) {
    return new RateLearner(settings);
  }

  @Override
  public String id() {
    return "gamma-poisson";
  }

  @Override
  public String node() {
    return "Gamma-Poisson Update";
  }

  @Override
  public Traits traits() {
    return new Traits(Response.COUNT, Size.EXPOSURE, false);
  }

  @Override
  public List<Output> outputs() {
    return RateReport.outputs(true);
  }

  @Override
  public List<Output> essentials() {
    return List.of(RateReport.ALPHA, RateReport.BETA);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return new RateForecaster();
  }

  @Override
  public Recipe recipeOfFormat1(StoredRow first) {
    return new Recipe(this, Variables.UNKNOWN, Map.of());
  }
}
