package org.bayesnodes.engine.conjugate;

import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.dispersion.Chance;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.jspecify.annotations.Nullable;

/**
 * A distribution of counts together with its conjugate prior. A count has a size: its exposure, or
 * its trials. Data adds its count to α, and {@link #betaGain} to β.
 */
public interface Family extends Chance {
  /**
   * The words that differ between families. The descriptions continue "Name: ".
   *
   * @param noun what the parameter is, for a title: "Rate"
   * @param noEstimate continues "No estimate for group 'A': "
   */
  record Wording(String noun, String mean, String alpha, String beta, String noEstimate) {}

  Wording wording();

  /** The largest value that the parameter can take, which may be infinite. */
  double most();

  Parameters jeffreys();

  double betaGain(double count, double size);

  /** The size of the data that a prior is worth. Its mean is α over this. */
  double strength(Parameters parameters);

  boolean isProper(Parameters parameters);

  /** The distribution of the parameter. */
  ParameterDistribution distribution(Parameters parameters);

  double mode(Parameters parameters);

  /** The variance of the parameter, without the rounding of a squared SD. */
  double squaredSd(Parameters parameters);

  /** A family may remember these, since many groups tend to share them. */
  default double quantile(Parameters parameters, double probability) {
    return distribution(parameters).quantile(probability);
  }

  default double upperQuantile(Parameters parameters, double tail) {
    return distribution(parameters).upperQuantile(tail);
  }

  /** The likelihood of these totals, scaled to an area of 1. */
  Distribution likelihood(double count, double size);

  /**
   * A new count of this size, which for a known parameter has this many times chance's variance.
   */
  Distribution forecast(Parameters posterior, double size, double dispersion);

  /**
   * The prior under which the groups' totals are most probable, or null where they show none. It
   * warns the population of that.
   */
  @Nullable Parameters learn(Population<Observed> groups);

  /**
   * The prior to use beside totals that have faded. Only an improper prior needs to change.
   *
   * @param meanWeight how much of its weight their average row has kept
   */
  default Parameters besideFaded(Parameters prior, double count, double size, double meanWeight) {
    return prior;
  }

  /** The log probability of a total count under a proper prior. */
  double logTotal(Parameters prior, double count, double size);

  /** The log of the factor of a count's probability that does not depend on the parameter. */
  double logFactor(double count, double size);

  /**
   * The log probability that the sum of two counts splits as it did. It is the sum of their {@link
   * #logFactor}s less that of their sum, in a form that does not cancel for large counts.
   */
  double logSplit(double count, double size, double otherCount, double otherSize);
}
