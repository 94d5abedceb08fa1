package org.bayesnodes.counts;

import org.bayesnodes.distribution.Distribution;
import org.bayesnodes.distribution.Gamma;
import org.bayesnodes.distribution.NegativeBinomial;
import org.bayesnodes.model.Outcome;
import org.bayesnodes.model.ParameterFit;
import org.jspecify.annotations.Nullable;

/** A group's rate: its prior, and the totals that lead from that to its posterior. */
record RateFit(Gamma prior, double totalResponse, double totalSize) implements ParameterFit {
  static RateFit of(Gamma prior, CountSummary sums) {
    return new RateFit(prior, sums.totalEvents(), sums.totalExposure());
  }

  Outcome outcome(@Nullable String remark) {
    return posterior().isProper()
        ? Outcome.of(this, remark)
        : Outcome.failure(
            "it has no usable row with an exposure above 0, and the prior alone gives no rate.");
  }

  @Override
  public String noun() {
    return "Rate";
  }

  @Override
  public double most() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public Gamma posterior() {
    return new Gamma(prior.shape() + totalResponse, prior.rate() + totalSize);
  }

  /** λ^events exp(−λ × exposure). */
  @Override
  public @Nullable Distribution likelihood() {
    return totalSize > 0 ? new Gamma(totalResponse + 1, totalSize) : null;
  }

  @Override
  public Distribution forecast(double exposure) {
    return NegativeBinomial.of(prior.shape() + totalResponse, prior.rate() + totalSize, exposure);
  }
}
