package org.bayesnodes.counts;

import org.bayesnodes.posterior.Moment;
import org.bayesnodes.posterior.PerGroup;
import org.jspecify.annotations.Nullable;

/**
 * Weights rows by 2^(−age / half-life) in one pass, though the newest time is known only at the
 * end. Each group's sums stand as of an anchor time. The anchor moves rarely, so that rounding does
 * not build up over many small steps.
 */
final class Fading {
  private static final double HALF_LIVES_AHEAD = 4;

  private final double halfLife;
  private final Tallies tallies;
  private final PerGroup<Moment> anchors = new PerGroup<>();

  Fading(double halfLife, Tallies tallies) {
    this.halfLife = halfLife;
    this.tallies = tallies;
  }

  /** The weight with which something of this time goes into the group's sums. */
  double weight(int group, Moment time) {
    Moment anchor = anchors.get(group);
    if (anchor != null) {
      double ahead = time.since(anchor) / halfLife;
      if (ahead <= HALF_LIVES_AHEAD) {
        return twoToThe(ahead);
      }
      tallies.fade(group, twoToThe(-ahead));
    }
    anchors.set(group, time);
    return 1;
  }

  /** The group's summary as of the newest time. */
  CountSummary summary(int group, @Nullable Moment newest) {
    Moment anchor = anchors.get(group);
    return tallies
        .summary(group)
        .faded(anchor == null || newest == null ? 1 : twoToThe(anchor.since(newest) / halfLife));
  }

  private static double twoToThe(double power) {
    double whole = Math.rint(power);
    return power < -1100 ? 0 : Math.scalb(Math.exp((power - whole) * Math.log(2)), (int) whole);
  }
}
