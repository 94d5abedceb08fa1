package org.bayesnodes.regression;

import java.util.List;
import org.bayesnodes.model.Learner;
import org.bayesnodes.model.Population;
import org.bayesnodes.model.Recipe;
import org.bayesnodes.model.Rows;
import org.bayesnodes.model.StoredRow;
import org.bayesnodes.model.Summariser;
import org.bayesnodes.value.Output;

/** Learns each group's polynomial in one pass over its rows. */
final class PolynomialLearner extends StoredPolynomial
    implements Learner<State>, Summariser.Batches<State> {
  private final PolynomialSettings model;

  PolynomialLearner(PolynomialSettings model) {
    this.model = model;
  }

  @Override
  public Recipe recipe() {
    return model.recipe();
  }

  @Override
  public List<Output> outputs() {
    return PolynomialReport.POSTERIOR;
  }

  @Override
  public List<Output> coefficientOutputs() {
    return new PolynomialReport(model).coefficientOutputs();
  }

  @Override
  public State restore(StoredRow row) {
    return new State(model, State.of(row).summaryFor(model, row));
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
  public State summarise(Rows rows, double[] response, int count) {
    return new State(model, Summary.of(rows, response, count, model.degree().highest()));
  }

  @Override
  public Learner.Fitter<State> fitter(Population<State> groups, double level) {
    PolynomialReport report = new PolynomialReport(model);
    return (state, posterior, coefficients) -> {
      Attempt attempt = Fitting.fit(model, state.summary());
      report.write(state, attempt, level, posterior, coefficients);
      return attempt.outcome();
    };
  }
}
