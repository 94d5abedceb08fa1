package org.bayesnodes.model.regression;

import org.bayesnodes.contract.Forecaster;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Variables;

/**
 * Fits the states of a stored posterior. Groups may differ in degree and prior, as concatenated
 * posteriors do, but not in columns.
 */
final class PolynomialForecaster extends StoredPolynomial implements Forecaster<State> {
  /** The settings with the most terms among the rows restored so far. */
  private PolynomialSettings widest;

  PolynomialForecaster(Variables variables) {
    widest =
        PolynomialSettings.of(
            variables, Degree.exactly(0), new CoefficientPrior.Automatic(), false);
  }

  @Override
  public State restore(StoredRow row) {
    State state = StateText.read(row);
    PolynomialSettings own = state.model();
    PolynomialSettings model = own.equals(widest) ? widest : own.on(widest.variables());
    widest = model.terms() > widest.terms() ? model : widest;
    return new State(model, state.summaryFor(model, row));
  }

  @Override
  public void requireMergeable(State known, State next, StoredRow row) {
    if (!known.model().equals(next.model())) {
      throw row.refusal(
          Polynomial.STATE,
          "has another degree or prior than an earlier row of the same group. Merge the rows in"
              + " Bayesian Polynomial Regression first.");
    }
  }

  @Override
  public State empty() {
    return new State(widest, null);
  }

  @Override
  public int groupsAtOnce() {
    return Fitting.groupsAtOnce(widest);
  }

  @Override
  public Outcome fit(State state) {
    return Fitting.fit(state.model(), state.summary()).outcome();
  }
}
