package org.bayesnodes.picture;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;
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

  /**
   * Many groups' parameters.
   *
   * @param estimates in the table's order; the list may be a view of a million
   * @param overall the raw value of all groups' data together; NaN for none
   */
  record ManyEstimates(Subject subject, String groupLabel, List<Estimate> estimates, double overall)
      implements Figure {}

  /**
   * Groups' ratios to a baseline.
   *
   * @param label what is compared, such as "claims per years"
   * @param baseline the name of the group that the others are compared with
   * @param ratios of the other groups, in the table's order; the list may be a view of a million
   * @param differences whether they are differences instead, as for means of either sign
   */
  record Comparison(
      String label,
      String groupLabel,
      String baseline,
      List<Ratio> ratios,
      double level,
      boolean differences)
      implements Figure {
    public Comparison(
        String label, String groupLabel, String baseline, List<Ratio> ratios, double level) {
      this(label, groupLabel, baseline, ratios, level, false);
    }
  }

  /**
   * Predicted totals with their intervals or, where they were observed, as a funnel plot.
   *
   * @param label what is summed
   * @param groupLabel the columns that tell the totals apart; empty for a single total
   * @param totals in the table's order
   */
  record Totals(String label, String groupLabel, List<Total> totals, double level)
      implements Figure {}

  /** Observed values against their predictions, as control charts. */
  record Control(List<ControlPanel> panels, long total, double level) implements Figure {}

  /** Observed shares against predicted probabilities, in at least one bin. */
  record Calibration(String label, List<Share> shares, double level) implements Figure {}

  /** Rows of like probability: its mean, their share of successes, and that share's interval. */
  record Share(double predicted, double observed, Interval interval) {}

  /** A figure with one more sentence in its caption. */
  record Noted(Figure figure, String note) implements Figure {}

  /** Data, mean and bands. {@code total} panels exist, of which these are the first. */
  record Curves(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** Series with their next steps, which are the stops beyond the observed range. */
  record Forecasts(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** The predictive density of a regression as heat maps. */
  record Densities(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** The predictive distribution of a count: bars at one x, or heat maps over a range. */
  record Counts(List<CountPanel> panels, long total, double level) implements Figure {}

  /**
   * What is estimated.
   *
   * @param noun the kind of parameter, such as "Rate"
   * @param label what it is of, such as "claims per years"
   * @param most the largest value that it can take, which may be infinite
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

  /** A group's ratio to the baseline. It and the ends of its interval may be 0 or infinite. */
  record Ratio(String name, double value, Interval interval) {}

  /**
   * A predicted total.
   *
   * @param observed NaN for none
   */
  record Total(Supplier<String> name, double prediction, Interval interval, double observed) {}

  /** How the values of x read. */
  record Scale(boolean dates, List<String> levels) {
    public static final Scale NUMBERS = new Scale(false, List.of());

    /** An x is a number of days since 1970, whose fraction is the time of day. */
    public static final Scale DATES = new Scale(true, List.of());

    /** An x is the index of one of these names, so its range runs from 0 to the last. */
    public static Scale levels(List<String> names) {
      return new Scale(false, names);
    }
  }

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
    /** A curve alone, such as a rate, with no band for new observations. */
    public static Band ofCurve(double mean, Interval curve) {
      return new Band(
          new ScaledT(mean, Double.NaN, StudentT.NORMAL),
          new Interval(Double.NaN, Double.NaN),
          curve);
    }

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
      List<Point> points,
      Scale scale,
      Detail detail) {

    /** One curve across even axes. */
    public CurvePanel(
        String title,
        String xLabel,
        String yLabel,
        Range x,
        Range y,
        Range observed,
        DoubleFunction<Band> band,
        List<Point> points,
        Scale scale) {
      this(title, xLabel, yLabel, x, y, observed, band, points, scale, Detail.PLAIN);
    }
  }

  /**
   * How a curve's panel is drawn.
   *
   * @param stops the values of x that lines join; none for all across the panel
   * @param family what the strands differ in
   * @param strands curves to draw in the place of the mean and its bands
   */
  record Detail(Stretch x, Stretch y, List<Double> stops, String family, List<Strand> strands) {
    static final Detail PLAIN = new Detail(Stretch.NONE, Stretch.NONE, List.of(), "", List.of());
  }

  /** One curve of a family. */
  record Strand(String name, DoubleUnaryOperator mean) {}

  /**
   * One group's forecast count, along its exposure or a predictor.
   *
   * @param x the range to show; of width 0 for bars
   * @param counts the whole numbers to show, which may be as many as 1e15
   * @param points a sample of the observations, as (x, count); for bars, those at the bars' x
   * @param observed the range of a predictor in which there were data; null along an exposure
   */
  record CountPanel(
      String title,
      String xLabel,
      String countLabel,
      Range x,
      Range counts,
      DoubleFunction<Distribution> forecast,
      List<Point> points,
      Scale scale,
      @Nullable Range observed) {}

  /** An observed value, and the mean and the interval that were predicted for its row. */
  record Check(double x, double observed, double mean, Interval interval, boolean alarm) {}

  /**
   * One group's control chart, as a {@link CheckSample} collects it.
   *
   * @param checks a sample of at most a few thousand, in any order
   * @param rows how many rows were checked
   * @param alarms how many of those raised an alarm
   */
  record ControlPanel(
      String title,
      String xLabel,
      String yLabel,
      Scale scale,
      List<Check> checks,
      long rows,
      long alarms) {}
}
