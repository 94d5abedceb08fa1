package org.bayesnodes.engine.conjugate;

import org.jspecify.annotations.Nullable;

/**
 * The heavy tail of the automatic prior. A learned prior says how much most groups differ, and
 * where they are alike it would take one real winner for luck. So a few groups are expected to be
 * exceptions, which come from a wide prior of the same mean.
 *
 * @param share the probability that a group is one, before its data
 */
record HeavyTail(Family family, Parameters usual, Parameters wide, double share) {
  /** An exception typically lies a third away from the common value, which is 1/√9. */
  private static final double WIDE_SHAPE = 9;

  /** So many among any number of groups, lest the luckiest of thousands pass for one. */
  private static final double EXPECTED = 10;

  /** Among few groups the odds are even, which lets a winner's interval hold its true value. */
  private static final double MOST_SHARE = 0.5;

  /** A group's own prior, and the factor on the variance of the posterior that follows from it. */
  record GroupPrior(Parameters parameters, double widening) {}

  /** Null where the learned prior is wide enough by itself. */
  static @Nullable HeavyTail of(Family family, Parameters learned, double groups) {
    double shape =
        Math.min(learned.alpha(), family.strength(learned) * family.most() - learned.alpha());
    return shape > WIDE_SHAPE
        ? new HeavyTail(
            family,
            learned,
            learned.widened(shape / WIDE_SHAPE),
            Math.min(MOST_SHARE, EXPECTED / groups))
        : null;
  }

  /**
   * The conjugate prior and the widening that give the mean and the variance of the mixture's
   * posterior. The totals are divided by the group's dispersion.
   *
   * @param widening that of a group which is no exception
   */
  GroupPrior priorOf(double count, double size, double widening) {
    Parameters ifUsual = after(usual, count, size);
    Parameters ifWide = after(wide, count, size);
    double mean = mean(ifWide);
    // A marginal likelihood is the likelihood times the prior over the posterior, at any point.
    double logRatio = logOver(wide, ifWide, mean) - logOver(usual, ifUsual, mean);
    double probability = 1 / (1 + (1 - share) / share * Math.exp(-logRatio));
    // A group counts as one only as far as it is large enough to show it. Otherwise the tiniest
    // would be the likeliest to be best. In hundredths, most of many groups keep the common prior.
    double weight = Math.rint(100 * probability * size / family.strength(ifWide)) / 100;
    if (!(weight > 0)) {
      return new GroupPrior(usual, widening);
    }
    double usualPart = (1 - weight) / family.strength(ifUsual);
    double widePart = weight / family.strength(ifWide);
    double strength =
        (usualPart * family.strength(usual) + widePart * family.strength(wide))
            / (usualPart + widePart);
    Parameters prior = usual.widened(family.strength(usual) / strength);
    double gap = mean - mean(ifUsual);
    double variance =
        (1 - weight) * (widening * family.squaredSd(ifUsual) + weight * gap * gap)
            + weight * family.squaredSd(ifWide);
    double factor = variance / family.squaredSd(after(prior, count, size));
    return new GroupPrior(prior, Math.max(1, Math.rint(100 * factor) / 100));
  }

  private Parameters after(Parameters prior, double count, double size) {
    return new Parameters(prior.alpha() + count, prior.beta() + family.betaGain(count, size));
  }

  private double mean(Parameters parameters) {
    return parameters.alpha() / family.strength(parameters);
  }

  private double logOver(Parameters prior, Parameters posterior, double at) {
    return family.distribution(prior).logDensity(at)
        - family.distribution(posterior).logDensity(at);
  }
}
