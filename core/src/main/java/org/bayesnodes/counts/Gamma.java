package org.bayesnodes.counts;

import org.bayesnodes.distribution.NegativeBinomial;

/** A Gamma distribution of a rate, with mean shape / rate. With a rate of 0 it is improper. */
public record Gamma(double shape, double rate) {
  static final Gamma JEFFREYS = new Gamma(0.5, 0);

  /** Why a group with an improper posterior has no estimate. */
  public static final String NO_EXPOSURE =
      "it has no usable row with an exposure above 0, and the prior alone gives no rate.";

  /** Whether it has a mean, and so gives estimates and forecasts. */
  public boolean isProper() {
    return Double.isFinite(shape / rate);
  }

  /** The count over this exposure. */
  public NegativeBinomial forecast(double exposure) {
    return NegativeBinomial.of(shape, rate, exposure);
  }

  /** Gamma(α + Σc, β + Σe). */
  Gamma after(CountSummary summary) {
    return new Gamma(shape + summary.totalEvents(), rate + summary.totalExposure());
  }

  /** The log probability of a total; NaN for an improper prior. */
  double logEvidence(double events, double exposure) {
    return isProper() ? forecast(exposure).logDensity(events) : Double.NaN;
  }

  /** Whether the two are the same, but for the rounding of a spreadsheet. */
  boolean matches(Gamma other) {
    return Math.abs(shape - other.shape) <= 1e-8 * shape
        && Math.abs(rate - other.rate) <= 1e-8 * rate;
  }
}
