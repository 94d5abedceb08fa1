package org.bayesnodes.operation.invert;

import org.bayesnodes.base.run.Require;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.operation.predict.SizeChoice;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Inverse Prediction.
 *
 * @param reading the column of readings; if left out, the curve's own y
 * @param replicates the column that says of how many readings each is the mean, if any
 * @param level the probability that the equal-tailed predictive intervals hold
 */
public record InverseSettings(
    @Nullable String reading,
    @Nullable String replicates,
    SizeChoice size,
    double level,
    MissingValues missing) {
  public static final InverseSettings DEFAULT =
      new InverseSettings(
          null, null, SizeChoice.AS_LEARNED, Interval.DEFAULT_LEVEL, MissingValues.DEFAULT);

  public InverseSettings {
    Require.probability("interval level", level);
  }
}
