package org.bayesnodes.model.regression;

import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.bayesnodes.contract.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A group's posterior.
 *
 * @param degree the fixed or the most probable degree
 * @param priorSd NaN unless the prior is manual
 * @param inclusion for each degree, the probability that the polynomial has a term of it
 * @param raw the coefficients of the raw powers at that degree, in the order of the curve's terms
 * @param remark what the user should know about this fit, if anything
 */
record PolynomialFit(
    Curve curve,
    int degree,
    double priorSd,
    double logEvidence,
    IntToDoubleFunction inclusion,
    Supplier<Coefficients> raw,
    @Nullable String remark)
    implements Attempt {

  @Override
  public Outcome outcome() {
    return Outcome.of(curve, remark);
  }

  /** The remark on a fit whose residual sum of squares, in the summary's units, is this. */
  static @Nullable String exactness(Summary summary, double residual, int terms) {
    return summary.rows() > terms && residual <= 16 * summary.rounding(summary.largestTarget())
        ? "a polynomial fits the rows exactly, so the intervals show only rounding. Check whether the target was computed from the predictors."
        : null;
  }
}
