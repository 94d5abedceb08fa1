package org.bayesnodes.engine.conjugate;

import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.dispersion.Dispersions;
import org.jspecify.annotations.Nullable;

/**
 * The prior of the groups that have none of their own.
 *
 * @param uncertainty null where the prior is taken as known
 * @param tail null where the prior has no heavy tail
 */
record CommonPrior(
    Parameters parameters,
    boolean learned,
    @Nullable PriorUncertainty uncertainty,
    @Nullable HeavyTail tail) {
  /** In a steady stream of rows, a half-life leaves them this mean weight. */
  private static final double STEADY_WEIGHT = 0.5;

  /**
   * Finds the prior.
   *
   * @param textbook whether the dispersion is set to none. A prior that is then chosen to be
   *     learned is the textbook's, too: it is learned from the totals as they stand, and taken as
   *     known.
   */
  static CommonPrior of(
      Family family,
      PriorChoice choice,
      Population<TotalsAndPrior> groups,
      Dispersions dispersions,
      boolean textbook) {
    CommonPrior jeffreys = new CommonPrior(family.jeffreys(), false, null, null);
    if (choice instanceof PriorChoice.Given given) {
      return new CommonPrior(given.parameters(), false, null, null);
    }
    boolean automatic = choice instanceof PriorChoice.Automatic;
    if (choice instanceof PriorChoice.Jeffreys
        || groups.size() < (automatic ? PriorChoice.GROUPS_TO_LEARN : 1)) {
      return jeffreys;
    }
    boolean plain = textbook && !automatic;
    Population<Observed> observed =
        groups.map(
            history ->
                plain
                    ? new Observed(history.totals().count(), history.totals().size(), 1)
                    : observed(history.totals(), dispersions));
    double[] sums =
        observed.sum(
            3,
            (group, to) -> {
              to[0] += group.size() > 0 ? 1 : 0;
              to[1] += group.count();
              to[2] += group.size();
            });
    boolean varies = family.variance(sums[1] / sums[2]) * sums[2] > 1e-100;
    if (automatic && (sums[0] < PriorChoice.GROUPS_TO_LEARN || !varies)) {
      return jeffreys;
    }
    Parameters learned = family.learn(observed);
    return learned == null
        ? jeffreys
        : new CommonPrior(
            learned,
            true,
            sums[0] > 1 && !plain ? new PriorUncertainty(family, learned, observed) : null,
            automatic ? HeavyTail.of(family, learned, sums[0]) : null);
  }

  /**
   * Faded totals vary less than counts of their size do, by their mean weight. Left so, they would
   * make the groups look more alike than they are. A silent group still fades out.
   */
  private static Observed observed(Totals totals, Dispersions dispersions) {
    double dispersion = dispersions.estimate(totals.scatter());
    double scale = dispersion * Math.max(STEADY_WEIGHT, totals.meanWeight());
    return new Observed(totals.count() / scale, totals.size() / scale, dispersion);
  }

  /** The prior of a group with these totals. */
  HeavyTail.GroupPrior of(Totals totals, double dispersion) {
    double widening = widening(totals, dispersion);
    return tail == null
        ? new HeavyTail.GroupPrior(parameters, widening)
        : tail.priorOf(totals.count() / dispersion, totals.size() / dispersion, widening);
  }

  /** The factor on a group's variance; NaN where the prior was not learned. */
  double widening(Totals totals, double dispersion) {
    if (uncertainty == null) {
      return learned ? 1 : Double.NaN;
    }
    return uncertainty.factor(totals.count() / dispersion, totals.size() / dispersion);
  }
}
