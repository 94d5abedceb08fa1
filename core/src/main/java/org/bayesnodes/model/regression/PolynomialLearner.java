package org.bayesnodes.model.regression;

import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Population;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.Schedule;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.contract.Variables;
import org.jspecify.annotations.Nullable;

/** Learns each group's polynomial in one pass over its rows. */
final class PolynomialLearner extends StoredPolynomial
    implements Learner<State>, Summariser.Batches<State> {
  private final PolynomialSettings model;
  private final Variables variables;
  private final CoefficientColumns columns;
  private final @Nullable Double halfLife;

  PolynomialLearner(
      PolynomialSettings model,
      Variables variables,
      CoefficientColumns columns,
      @Nullable Double halfLife) {
    for (int j = 0; j < variables.predictors().size(); j++) {
      if (variables.kind(j) == PredictorKind.CATEGORY) {
        throw new InputException(
            "The predictor '%s' is a category, and a polynomial needs numbers or dates. Use the automatic shape, without a previous polynomial, or make the column a group."
                .formatted(variables.predictors().get(j)));
      }
    }
    this.model = model;
    this.variables = variables;
    this.columns = columns;
    this.halfLife = halfLife;
  }

  @Override
  public Learner<?> adapted(Variables settled, @Nullable StoredRow previous, Schedule schedule) {
    return new PolynomialLearner(model, settled, columns, schedule.halfLife());
  }

  @Override
  public boolean takesGaps() {
    return false;
  }

  @Override
  public Recipe recipe() {
    return new Recipe(Polynomial.KIND, variables, Map.of());
  }

  @Override
  public List<Output> outputs() {
    return Polynomial.OUTPUTS;
  }

  @Override
  public List<Output> coefficientOutputs() {
    return columns.outputs();
  }

  @Override
  public State restore(StoredRow row) {
    return new State(model, StateText.read(row).summaryFor(model, row));
  }

  @Override
  public State empty() {
    return new State(model, null);
  }

  @Override
  public int groupsAtOnce() {
    return Fitting.groupsAtOnce(model);
  }

  @Override
  public Summariser<State> summariser(boolean continues, boolean fades) {
    return this;
  }

  @Override
  public int rowsAtOnce() {
    return model.terms() > 40 ? 2048 : 16_384;
  }

  @Override
  public State summarise(Batch batch) {
    int degree = model.degree().highest();
    return new State(
        model,
        halfLife == null
            ? Summary.of(batch.rows(), batch.response(), batch.count(), degree)
            : Summary.fading(batch, halfLife, degree));
  }

  @Override
  public Learner.Fitter<State> fitter(Population<State> groups, double level) {
    PolynomialReport report = new PolynomialReport(model, columns);
    return (state, posterior, coefficients) -> {
      Attempt attempt = Fitting.fit(model, state.summary());
      report.write(state, attempt, level, posterior, coefficients);
      return attempt.outcome();
    };
  }
}
