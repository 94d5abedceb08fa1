package org.bayesnodes.engine.conjugate;

import org.jspecify.annotations.Nullable;

/**
 * A group's totals, and the prior that a previous posterior gave it.
 *
 * @param prior null where the group takes this run's common prior
 */
record TotalsAndPrior(Totals totals, @Nullable Parameters prior, Source source) {
  static final TotalsAndPrior EMPTY = of(Totals.EMPTY);

  /** Where the prior comes from. */
  enum Source {
    /** From the settings, now or earlier. */
    SETTINGS,
    /** From settings that were other than today's. */
    CHANGED_SETTINGS,
    /** From the user's own Alpha and Beta: typed in, or edited afterwards. */
    STATED
  }

  static TotalsAndPrior of(Totals totals) {
    return new TotalsAndPrior(totals, null, Source.SETTINGS);
  }

  /** The prior counts once. */
  TotalsAndPrior plus(TotalsAndPrior other, Family family) {
    TotalsAndPrior leader = prior == null ? other : this;
    return leader.with(totals.plus(other.totals, family));
  }

  TotalsAndPrior with(Totals other) {
    return new TotalsAndPrior(other, prior, source);
  }
}
