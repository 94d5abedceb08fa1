package org.bayesnodes.contract;

import org.bayesnodes.base.value.Output;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.jspecify.annotations.Nullable;

/** The posterior of a model that has one parameter: a rate, a share or a mean. */
public non-sealed interface ParameterFit extends Fit {
  /** The column that a posterior of such fits has where it was learned with groups and times. */
  Output PERIOD_SUMS =
      Output.text(
          "Period Sums",
          "with group columns and a time column, the sums for each day, and for longer periods further back, within which Compare Groups compares.");

  /** What the parameter is, for a title: "Rate". */
  String noun();

  /** The largest value that the parameter can take, which may be infinite. */
  double most();

  ParameterDistribution posterior();

  /** Null for a group of which nothing is known but a default prior. */
  @Nullable Contender contender();

  /** Null where the model has none to show. */
  @Nullable Distribution prior();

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
