package org.bayesnodes.contract;

import org.jspecify.annotations.Nullable;

/** A group's posterior, which gives a distribution for each new row. It is immutable. */
public sealed interface Fit permits ParameterFit, CurveFit {
  /**
   * The forecasts of a run of at most {@link Workspace#RUN} rows. They hold until the workspace is
   * used again.
   */
  Forecasts forecast(Rows rows, int from, int count, Workspace workspace);

  /** An empty total; null where the stored posterior lacks the joint distribution of new rows. */
  @Nullable RowSum sum();

  /**
   * One over the variance with which this group's data alone tell the level that a learned prior
   * expects of all groups; 0 where its prior was not learned.
   */
  default double informationOnLevel() {
    return 0;
  }
}
