package org.bayesnodes.contract;

/** A group's posterior, which gives a distribution for each new row. It is immutable. */
public sealed interface Fit permits ParameterFit, CurveFit {
  /**
   * The forecasts of a run of at most {@link Workspace#RUN} rows. They hold until the workspace is
   * used again.
   */
  Forecasts forecast(Rows rows, int from, int count, Workspace workspace);
}
