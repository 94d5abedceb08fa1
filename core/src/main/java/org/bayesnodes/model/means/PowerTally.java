package org.bayesnodes.model.means;

import java.util.Objects;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Summariser;

/** Sums each group's rows. The centre follows their mean, so that the sums do not cancel. */
final class PowerTally implements Summariser.Tally<PowerSums> {
  private static final PowerSums NONE = PowerSums.about(0);

  private final PerGroup<PowerSums> sums = new PerGroup<>();

  @Override
  public void add(int group, double y, double weight, double fading) {
    PowerSums own = sums.get(group);
    if (own == null) {
      own = PowerSums.about(y);
      sums.set(group, own);
    }
    own.add(y, weight, fading);
    long rows = (long) own.rows();
    if (rows > 1 && (Long.bitCount(rows) == 1 || rows % 4096 == 0)) {
      sums.set(group, summary(group));
    }
  }

  @Override
  public void fade(int group, double weight) {
    sums.set(group, summary(group).faded(weight));
  }

  @Override
  public PowerSums summary(int group) {
    return Objects.requireNonNullElse(sums.get(group), NONE).plus(NONE);
  }
}
