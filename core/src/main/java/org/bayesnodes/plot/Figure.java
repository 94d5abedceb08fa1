package org.bayesnodes.plot;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.bayesnodes.distribution.Distribution;
import org.bayesnodes.distribution.Interval;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/** What a picture shows. Operations supply one; {@link Pictures} draws it. */
public sealed interface Figure {
  /** The most panels in one picture. */
  int PANEL_LIMIT = 12;

  /** There is nothing to show, for this reason. */
  record Empty(String reason) implements Figure {}

  /**
   * One group's parameter: prior, scaled likelihood and posterior.
   *
   * @param likelihood scaled to an area of 1; null where there are no data
   * @param data a sentence or two on what was observed
   */
  record OneEstimate(
      Subject subject,
      Estimate estimate,
      Distribution prior,
      @Nullable Distribution likelihood,
      String data)
      implements Figure {}

  /** Many groups' parameters, in the table's order. The list may be a view of a million. */
  record ManyEstimates(Subject subject, String groupLabel, List<Estimate> estimates)
      implements Figure {}

  /** Data, mean and bands. {@code total} panels exist, of which these are the first. */
  record Curves(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** The predictive density of a regression as heat maps. */
  record Densities(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** The predictive distribution of a count: bars at one x, or heat maps over a range. */
  record Counts(List<CountPanel> panels, long total, double level) implements Figure {}

  /**
   * What is estimated.
   *
   * @param noun the kind of parameter, such as "Rate"
   * @param label what it is of, such as "claims per years"
   * @param most the largest value that it can take, which may be infinite; the least is 0
   * @param threshold NaN for none
   */
  record Subject(String noun, String label, double most, double level, double threshold) {}

  /**
   * A group's posterior.
   *
   * @param name the group's values; empty where there are no group columns
   * @param raw what the group's own data say without a prior; NaN where it has none
   */
  record Estimate(Supplier<String> name, Distribution posterior, double raw) {}

  /** An observation. */
  record Point(double x, double y) {}

  /**
   * What a regression predicts at one x. Where the noise is unknown, as after a constant target,
   * the intervals are NaN and the distribution has only a mean.
   *
   * @param interval holds a new observation
   * @param curve holds the curve itself
   */
  record Band(Distribution observation, Interval interval, Interval curve) {
    public double mean() {
      return observation.mean();
    }
  }

  /**
   * One group's curve along one predictor.
   *
   * @param title the group's values; empty where there are no group columns
   * @param x the range to show; its width is above 0
   * @param y the range to show, which wide bands may leave; its width is above 0
   * @param observed the range of x in which there were data
   * @param points a sample of at most a few thousand observations
   */
  record CurvePanel(
      String title,
      String xLabel,
      String yLabel,
      Range x,
      Range y,
      Range observed,
      DoubleFunction<Band> band,
      List<Point> points) {}

  /**
   * One group's forecast count, along its exposure or a predictor.
   *
   * @param x the range to show; of width 0 for bars
   * @param counts the whole numbers to show, which may be as many as 1e15
   * @param points a sample of the observations, as (x, count); for bars, those at the bars' x
   */
  record CountPanel(
      String title,
      String xLabel,
      String countLabel,
      Range x,
      Range counts,
      DoubleFunction<Distribution> forecast,
      List<Point> points) {}
}
