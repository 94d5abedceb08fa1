package org.bayesnodes.counts;

import java.util.List;
import java.util.Objects;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.posterior.PerGroup;
import org.bayesnodes.posterior.Timeline;

/** Every group's summary and prior, from a previous posterior and new observations. */
record Rates(
    Groups groups,
    Timeline timeline,
    List<CountSummary> summaries,
    PerGroup<Gamma> ownPriors,
    Gamma commonPrior) {
  /** A known group keeps its prior; a new one gets the configured one. */
  Gamma prior(int group) {
    return Objects.requireNonNullElse(ownPriors.get(group), commonPrior);
  }
}
