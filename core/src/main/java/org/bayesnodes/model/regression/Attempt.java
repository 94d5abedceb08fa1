package org.bayesnodes.model.regression;

import org.bayesnodes.contract.Outcome;

/** What comes of fitting a polynomial: a {@link PolynomialFit}, or the reason why there is none. */
sealed interface Attempt permits PolynomialFit, Attempt.Failure {
  Outcome outcome();

  /** The reason continues "No estimate for group 'A': ". */
  record Failure(String reason) implements Attempt {
    @Override
    public Outcome outcome() {
      return Outcome.failure(reason);
    }
  }
}
