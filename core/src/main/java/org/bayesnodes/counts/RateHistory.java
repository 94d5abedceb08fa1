package org.bayesnodes.counts;

import org.bayesnodes.distribution.Gamma;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a group: its rows' sums and, if it is in a stored posterior, its prior.
 *
 * @param prior null for a group that is new in this run
 */
record RateHistory(CountSummary sums, @Nullable Gamma prior, Source source) {
  static final RateHistory EMPTY = of(CountSummary.EMPTY);

  /** Where the prior comes from. */
  enum Source {
    /** From the settings, now or earlier. */
    SETTINGS,
    /** From settings that were other than today's. */
    CHANGED_SETTINGS,
    /** From the user's own Alpha and Beta: typed in, or edited afterwards. */
    STATED
  }

  static RateHistory of(CountSummary sums) {
    return new RateHistory(sums, null, Source.SETTINGS);
  }

  /** The prior counts once. */
  RateHistory plus(RateHistory other) {
    RateHistory leader = prior == null ? other : this;
    return new RateHistory(sums.plus(other.sums), leader.prior, leader.source);
  }

  RateHistory faded(double weight) {
    return new RateHistory(sums.faded(weight), prior, source);
  }
}
