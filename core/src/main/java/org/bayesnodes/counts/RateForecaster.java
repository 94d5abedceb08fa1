package org.bayesnodes.counts;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.model.Forecaster;
import org.bayesnodes.model.Outcome;
import org.bayesnodes.value.Output;

/** Forecasts from a stored count posterior, with each group's own prior. */
final class RateForecaster extends StoredRate implements Forecaster<RateHistory> {
  @Override
  public List<Output> stored() {
    return TOTALS;
  }

  @Override
  public Outcome fit(RateHistory history) {
    Gamma prior = Objects.requireNonNullElse(history.prior(), RateLearner.JEFFREYS);
    return RateFit.of(prior, history.sums()).outcome(null);
  }
}
