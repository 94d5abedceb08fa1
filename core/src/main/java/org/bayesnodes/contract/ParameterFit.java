package org.bayesnodes.contract;

import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.jspecify.annotations.Nullable;

/** The posterior of a model that has one parameter of 0 or more, such as a rate. */
public non-sealed interface ParameterFit extends Fit {
  /** What the parameter is, for a title: "Rate". */
  String noun();

  /** The largest value that the parameter can take, which may be infinite. */
  double most();

  ParameterDistribution posterior();

  /**
   * The posterior by which groups are compared. It leaves out a prior that was learned from the
   * groups without being asked for, which takes one winner among many equals for luck. It is null
   * for a group of which nothing is known but such a default prior.
   */
  @Nullable ParameterDistribution compared();

  Distribution prior();

  /** The likelihood, scaled to an area of 1; null without data. */
  @Nullable Distribution likelihood();

  /** The total of the observed responses. */
  double totalResponse();

  /** The total of the observed sizes. */
  double totalSize();

  /** The distribution of a new observation of this size. */
  Distribution forecast(double size);

  @Override
  default Forecasts forecast(Rows rows, int from, int count, Workspace workspace) {
    Distribution[] observations = new Distribution[count];
    for (int i = 0; i < count; i++) {
      observations[i] = forecast(rows.size(from + i));
    }
    return Forecasts.of(observations);
  }
}
