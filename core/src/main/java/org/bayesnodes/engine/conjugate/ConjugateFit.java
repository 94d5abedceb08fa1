package org.bayesnodes.engine.conjugate;

import org.bayesnodes.contract.Contender;
import org.bayesnodes.contract.Outcome;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.engine.dispersion.Dispersion;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.jspecify.annotations.Nullable;

/**
 * A group's posterior, with the prior and the totals that led to it.
 *
 * @param learned whether its prior is the one that was learned from all groups
 * @param contender only a stored posterior's fit has one
 */
record ConjugateFit(
    Family family,
    Parameters before,
    Parameters after,
    Dispersion dispersion,
    double totalResponse,
    double totalSize,
    boolean learned,
    @Nullable Contender contender)
    implements ParameterFit {

  ConjugateFit(
      Family family,
      Parameters before,
      Parameters after,
      Dispersion dispersion,
      double totalResponse,
      double totalSize,
      boolean learned) {
    this(family, before, after, dispersion, totalResponse, totalSize, learned, null);
  }

  /**
   * Adds the totals, divided by the dispersion, to the prior.
   *
   * @param widening the factor on the variance for a learned prior's uncertainty; NaN for none
   */
  static ConjugateFit of(
      Family family, Parameters prior, Totals totals, Dispersion dispersion, double widening) {
    double count = totals.count() / dispersion.factor();
    double size = totals.size() / dispersion.factor();
    Parameters used = family.besideFaded(prior, count, size, totals.meanWeight());
    Parameters after =
        new Parameters(used.alpha() + count, used.beta() + family.betaGain(count, size));
    return new ConjugateFit(
        family,
        used,
        widening > 1 ? after.widened(widening) : after,
        dispersion,
        totals.count(),
        totals.size(),
        !Double.isNaN(widening));
  }

  Outcome outcome(@Nullable String remark) {
    return family.isProper(after)
        ? Outcome.of(this, remark)
        : Outcome.failure(family.wording().noEstimate());
  }

  /** The weight of the group's own data in its mean. */
  double credibility() {
    double size = totalSize / dispersion.factor();
    return size / (family.strength(before) + size);
  }

  @Override
  public String noun() {
    return family.wording().noun();
  }

  @Override
  public double most() {
    return family.most();
  }

  @Override
  public Distribution prior() {
    return family.distribution(before);
  }

  @Override
  public ParameterDistribution posterior() {
    return family.distribution(after);
  }

  @Override
  public @Nullable Distribution likelihood() {
    return totalSize > 0
        ? family.likelihood(totalResponse / dispersion.factor(), totalSize / dispersion.factor())
        : null;
  }

  @Override
  public Distribution forecast(double size) {
    return family.forecast(after, size, dispersion.at(size));
  }

  @Override
  public RowSum sum() {
    return new ConjugateSum(this);
  }

  /**
   * The group's raw estimate varies about the level by its prior's variance over its credibility.
   */
  @Override
  public double informationOnLevel() {
    return learned ? credibility() / family.squaredSd(before) : 0;
  }
}
