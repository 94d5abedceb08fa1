package org.bayesnodes.counts;

import org.bayesnodes.distribution.GammaTail;
import org.bayesnodes.model.Population;
import org.bayesnodes.run.Words;
import org.jspecify.annotations.Nullable;

/** Warns where rows scatter more than Poisson counts can, which makes the intervals too narrow. */
record Overdispersion(boolean reported, long groups) {
  private static final double NOTABLE = 1.5;
  private static final double FALSE_ALARMS = 1e-3;

  /** Warns where all groups together show it. */
  static Overdispersion report(Population<RateHistory> groups) {
    double[] pearson =
        groups.sum(
            2,
            (history, sums) -> {
              double dispersion = history.sums().dispersion();
              if (Double.isFinite(dispersion)) {
                sums[0] += dispersion * (history.sums().rows() - 1);
                sums[1] += history.sums().rows() - 1;
              }
            });
    double pooled = pearson[0] / pearson[1];
    boolean notable = pooled > NOTABLE && chance(pooled, pearson[1]) < FALSE_ALARMS;
    if (notable) {
      groups.warn("The " + sentence(pooled));
    }
    return new Overdispersion(notable, groups.size());
  }

  /** The remark on a group that shows it on its own. */
  @Nullable String remark(CountSummary sums) {
    double dispersion = sums.dispersion();
    // With few events, one of them on a short exposure would raise a false alarm.
    return !reported
            && dispersion > NOTABLE
            && Double.isFinite(dispersion)
            && sums.totalEvents() >= 20
            && chance(dispersion, sums.rows() - 1) < FALSE_ALARMS / (double) groups
        ? "the " + sentence(dispersion)
        : null;
  }

  private static double chance(double dispersion, double freedom) {
    return GammaTail.above(freedom / 2, dispersion * freedom / 2);
  }

  private static String sentence(double dispersion) {
    return "counts vary %s times as much from row to row as chance explains (overdispersion), so the intervals should be about %s times as wide. Events may come in clusters, or the rate may differ between rows: add a group column, an exposure or a half-life."
        .formatted(Words.rounded(dispersion), Words.rounded(Math.sqrt(dispersion)));
  }
}
