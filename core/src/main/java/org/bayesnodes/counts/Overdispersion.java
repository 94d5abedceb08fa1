package org.bayesnodes.counts;

import java.util.List;
import org.bayesnodes.distribution.GammaTail;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;

/** Warns where rows scatter more than Poisson counts can, which makes the intervals too narrow. */
final class Overdispersion {
  private static final double NOTABLE = 1.5;
  private static final double FALSE_ALARMS = 1e-3;

  private Overdispersion() {}

  static void report(List<CountSummary> summaries, Groups groups, Monitor monitor) {
    double chiSquare = 0;
    double freedom = 0;
    int worst = -1;
    double worstDispersion = NOTABLE;
    for (int group = 0; group < summaries.size(); group++) {
      CountSummary summary = summaries.get(group);
      double dispersion = summary.dispersion();
      if (Double.isFinite(dispersion)) {
        chiSquare += dispersion * (summary.rows() - 1);
        freedom += summary.rows() - 1;
        // With few events, one of them on a short exposure would raise a false alarm.
        if (dispersion > worstDispersion
            && summary.totalEvents() >= 20
            && chance(dispersion, summary.rows() - 1) < FALSE_ALARMS / summaries.size()) {
          worst = group;
          worstDispersion = dispersion;
        }
      }
    }
    double pooled = chiSquare / freedom;
    if (pooled > NOTABLE && chance(pooled, freedom) < FALSE_ALARMS) {
      warn("The counts", pooled, monitor);
    } else if (worst >= 0) {
      warn("The counts in " + groups.name(worst), worstDispersion, monitor);
    }
  }

  private static double chance(double dispersion, double freedom) {
    return GammaTail.above(freedom / 2, dispersion * freedom / 2);
  }

  private static void warn(String subject, double dispersion, Monitor monitor) {
    monitor.warn(
        "%s vary %s times as much from row to row as chance explains (overdispersion), so the intervals should be about %s times as wide. Events may come in clusters, or the rate may differ between rows: add a group column, an exposure or a half-life."
            .formatted(subject, Words.rounded(dispersion), Words.rounded(Math.sqrt(dispersion))));
  }
}
