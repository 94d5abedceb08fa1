package org.bayesnodes.operation.compare;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Compare Groups.
 *
 * @param by the group column whose values are compared; if left out, the posterior's last
 * @param baseline the value that the others are compared with; if left out, the first
 * @param level the probability that the equal-tailed intervals hold
 * @param withinPeriods whether groups that were learned with a time column are compared within the
 *     periods that they share, and not by their totals
 */
public record CompareSettings(
    @Nullable String by,
    @Nullable String baseline,
    Better better,
    double level,
    Against against,
    boolean withinPeriods) {
  public static final CompareSettings DEFAULT =
      new CompareSettings(null, null, Better.HIGHER, Interval.DEFAULT_LEVEL);

  public CompareSettings {
    Require.probability("interval level", level);
    if (against == Against.AVERAGE && baseline != null) {
      throw new InputException(
          "A comparison with the average has no baseline. Choose one of them.");
    }
  }

  /** Against a baseline, and within periods. */
  public CompareSettings(
      @Nullable String by, @Nullable String baseline, Better better, double level) {
    this(by, baseline, better, level, Against.BASELINE, true);
  }
}
