package org.bayesnodes.model.means;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Response;
import org.bayesnodes.contract.Size;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;

/** The model in which each group has one mean, and rows of any shape about it. */
public final class Means implements ModelKind {
  public static final Means KIND = new Means();

  private Means() {}

  /** The model that Bayesian Polynomial Regression learns without predictors. */
  public static Learner<?> learner(Variables variables) {
    return new MeanLearner(new Recipe(KIND, variables, Map.of()));
  }

  @Override
  public String id() {
    return "means";
  }

  @Override
  public String node() {
    return "Bayesian Polynomial Regression without predictors";
  }

  @Override
  public Traits traits() {
    return new Traits(Response.TARGET, Size.WEIGHT, false);
  }

  @Override
  public List<Output> outputs() {
    return Stream.concat(MeanLearner.OUTPUTS.stream(), Stream.of(ParameterFit.PERIOD_SUMS))
        .toList();
  }

  @Override
  public List<Output> essentials() {
    return List.of(MeanLearner.SUMS);
  }

  @Override
  public Forecaster<?> forecaster(Recipe recipe) {
    return new MeanLearner(recipe);
  }
}
