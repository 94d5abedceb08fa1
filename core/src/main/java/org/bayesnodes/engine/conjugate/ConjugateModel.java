package org.bayesnodes.engine.conjugate;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Traits;

/** A kind of model in which each group has one parameter of a {@link Family}. */
public abstract class ConjugateModel implements ModelKind {
  private final Family family;
  private final Traits traits;
  private final Columns columns;

  protected ConjugateModel(Family family, Traits traits) {
    this.family = family;
    this.traits = traits;
    columns = new Columns(family, traits);
  }

  protected final Learner<?> learnerOf(ConjugateSettings settings) {
    return new ConjugateLearner(this, family, columns, settings);
  }

  @Override
  public final Traits traits() {
    return traits;
  }

  @Override
  public final List<Output> outputs() {
    return Stream.concat(columns.all(true).stream(), Stream.of(ParameterFit.PERIOD_SUMS)).toList();
  }

  @Override
  public final List<Output> essentials() {
    return List.of(columns.alpha, columns.beta);
  }

  @Override
  public final Forecaster<?> forecaster(Recipe recipe) {
    return new ConjugateForecaster(family, columns, recipe);
  }
}
