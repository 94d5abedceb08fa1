package org.bayesnodes.operation.predict;

import org.bayesnodes.base.run.Require;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Bayesian Predictor.
 *
 * @param exposure for a count posterior, the column of exposures; if left out, the one that it was
 *     learned with
 * @param weight for a regression posterior, the column of weights; if left out, the one that the
 *     curve was fitted with, and where the rows lack that, 1
 * @param observed the column of observed values to score, if any
 * @param quantile the probability of the extra quantile, such as a service level, if any
 * @param level the probability that the equal-tailed intervals hold
 * @param prefix what the name of each new column starts with
 * @param flagsOutside whether an observed column also brings the column Outside Interval
 * @param contributions whether to add what each predictor contributes to the prediction
 */
public record PredictorSettings(
    @Nullable String exposure,
    @Nullable String weight,
    @Nullable String observed,
    @Nullable Double quantile,
    double level,
    MissingValues missing,
    String prefix,
    boolean flagsOutside,
    boolean contributions) {
  public static final PredictorSettings DEFAULT =
      new PredictorSettings(null, null, null, null, Interval.DEFAULT_LEVEL, MissingValues.DEFAULT);

  public PredictorSettings {
    Require.probability("interval level", level);
    if (quantile != null) {
      Require.probability("quantile level", quantile);
    }
    prefix = prefix.stripLeading(); // KNIME trims the names of columns.
  }

  /** Without a prefix or contributions, and with the flag. */
  public PredictorSettings(
      @Nullable String exposure,
      @Nullable String weight,
      @Nullable String observed,
      @Nullable Double quantile,
      double level,
      MissingValues missing) {
    this(exposure, weight, observed, quantile, level, missing, "", true, false);
  }
}
