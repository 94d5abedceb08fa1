package org.bayesnodes.engine.dispersion;

import org.bayesnodes.contract.Population;
import org.bayesnodes.math.distribution.GammaTail;

/**
 * Whether the rows speak against chance alone. Each statistic is compared with the χ² distribution
 * that has its first three moments, since with few events it is far more skewed than its degrees of
 * freedom suggest. Together the tests mistake chance for dispersion in 5 to 7 runs of 100.
 *
 * @param overall whether all the groups together do
 * @param singleLevel the level of the test in one group, which allows for their number
 * @param anywhere whether they do, or one group alone does
 */
record Significance(boolean overall, double singleLevel, boolean anywhere) {
  /** The test by size, which has the most power where the rate changes from row to row. */
  private static final double LEVEL_BY_SIZE = 0.05;

  /** The test of the blend, which has more where events come in clusters and sizes vary. */
  private static final double LEVEL_OF_BLEND = 0.015;

  private static final double LEVEL_IN_ANY_GROUP = 0.005;

  private static final int BY_SIZE = 0;
  private static final int BLEND = 3;
  private static final int SINGLES = 6;

  static Significance of(Population<Scatter> groups, Chance chance) {
    double singleLevel = LEVEL_IN_ANY_GROUP / Math.max(1, groups.size());
    double[] sums =
        groups.sum(
            SINGLES + 1,
            (scatter, to) -> {
              Measurement m = Measurement.of(scatter, chance);
              if (m != null) {
                double byRow =
                    Measurement.weightOfFirst(m.smallRowVariance(), m.largeRowVariance());
                double blend = byRow * m.byRow() + (1 - byRow) * m.bySize();
                add(m, m.bySize(), m.largeRowVariance(), m.largeRowSkew(), to, BY_SIZE);
                add(m, blend, byRow * m.smallRowVariance(), 1, to, BLEND);
                to[SINGLES] += standsOut(m, singleLevel) ? 1 : 0;
              }
            });
    boolean overall =
        exceeds(sums[BY_SIZE], sums[BY_SIZE + 1], sums[BY_SIZE + 2], LEVEL_BY_SIZE)
            || exceeds(sums[BLEND], sums[BLEND + 1], sums[BLEND + 2], LEVEL_OF_BLEND);
    return new Significance(overall, singleLevel, overall || sums[SINGLES] > 0);
  }

  /** Adds an estimate's excess over 1, and its second and third moments, weighted by precision. */
  private static void add(
      Measurement m, double estimate, double extra, double skew, double[] sums, int at) {
    double weight = m.completeness() / (2 / m.freedom() + extra);
    double variance = variance(m, extra);
    sums[at] += weight * (estimate - 1);
    sums[at + 1] += weight * weight * variance;
    sums[at + 2] += weight * weight * weight * (2 * variance * variance * skew + coincidences(m));
  }

  private static double variance(Measurement m, double extra) {
    return 2 / m.freedom() * m.completeness() + extra;
  }

  /** What two events that happen to fall on one row add to the third moment. */
  private static double coincidences(Measurement m) {
    return 2 * variance(m, m.largeRowVariance()) / m.events();
  }

  boolean standsOut(Measurement m) {
    return standsOut(m, singleLevel);
  }

  private static boolean standsOut(Measurement m, double level) {
    double variance = variance(m, m.largeRowVariance());
    double third = 2 * variance * variance * m.largeRowSkew() + coincidences(m);
    return exceeds(m.bySize() - 1, variance, third, level);
  }

  private static boolean exceeds(double excess, double variance, double third, double level) {
    // No level in use is reached within one SD, which spares most groups the tail.
    if (!(excess > 0 && excess * excess > variance)) {
      return false;
    }
    double scale = third / (2 * variance);
    double shape = variance / (scale * scale);
    return GammaTail.above(shape, shape + excess / scale) < level;
  }
}
