package org.bayesnodes.operation.check;

import org.bayesnodes.base.run.Require;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.operation.predict.SizeChoice;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Predictive Check.
 *
 * @param observed the column of observed values; if left out, the one that was learned from
 * @param along the picture's column of times or numbers; if left out, the posterior's time column,
 *     its first predictor, or the rows' order
 * @param level the probability that the equal-tailed intervals hold
 * @param detailed whether the table has the bias, the mean error, the width and the gain
 */
public record CheckSettings(
    @Nullable String observed,
    @Nullable String along,
    SizeChoice size,
    double level,
    MissingValues missing,
    boolean detailed) {
  public static final CheckSettings DEFAULT =
      new CheckSettings(
          null, null, SizeChoice.AS_LEARNED, Interval.DEFAULT_LEVEL, MissingValues.DEFAULT);

  public CheckSettings {
    Require.probability("interval level", level);
  }

  /** With all columns. */
  public CheckSettings(
      @Nullable String observed,
      @Nullable String along,
      SizeChoice size,
      double level,
      MissingValues missing) {
    this(observed, along, size, level, missing, true);
  }
}
