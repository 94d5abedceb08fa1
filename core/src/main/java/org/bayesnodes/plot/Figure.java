package org.bayesnodes.plot;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.bayesnodes.distribution.NegativeBinomial;
import org.bayesnodes.distribution.StudentT;
import org.bayesnodes.value.Range;

/** What a picture shows. Operations supply one; {@link Pictures} draws it. */
public sealed interface Figure {
  /** The most panels in one picture. */
  int PANEL_LIMIT = 12;

  /** There is nothing to show, for this reason. */
  record Empty(String reason) implements Figure {}

  /**
   * One group's rate: prior, scaled likelihood and posterior.
   *
   * @param label what the rate is, such as "claims per years"
   * @param threshold NaN for none
   */
  record OneRate(String label, Rate rate, double level, double threshold) implements Figure {}

  /** Many groups' rates, in the table's order. The list may be a view of a million. */
  record ManyRates(
      String label, String groupLabel, List<Rate> rates, double level, double threshold)
      implements Figure {}

  /** Data, mean and bands. {@code total} panels exist, of which these are the first. */
  record Curves(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** The predictive density of a regression as heat maps. */
  record Densities(List<CurvePanel> panels, long total, double level) implements Figure {}

  /** The predictive distribution of a count: bars at one exposure, or heat maps over a range. */
  record Counts(List<CountPanel> panels, long total, double level) implements Figure {}

  /**
   * A group's posterior, Gamma(priorShape + events, priorRate + exposure). The prior rate or the
   * exposure may be 0, but not both.
   *
   * @param name the group's values; empty where there are no group columns
   */
  record Rate(
      Supplier<String> name,
      double priorShape,
      double priorRate,
      double events,
      double exposure,
      double lower,
      double upper) {
    public double mean() {
      return (priorShape + events) / (priorRate + exposure);
    }
  }

  /** An observation. */
  record Point(double x, double y) {}

  /**
   * A regression's predictive distribution at one x: mean + scale × noise. Where the noise is
   * unknown (a constant target), all but the mean are NaN.
   */
  record Band(
      double mean,
      double scale,
      double lower,
      double upper,
      double curveLower,
      double curveUpper) {}

  /**
   * One group's curve along one predictor.
   *
   * @param title the group's values; empty where there are no group columns
   * @param x the range to show; its width is above 0
   * @param y the range to show, which wide bands may leave; its width is above 0
   * @param points a sample of at most a few thousand observations
   */
  record CurvePanel(
      String title,
      String xLabel,
      String yLabel,
      Range x,
      Range y,
      DoubleFunction<Band> band,
      StudentT noise,
      List<Point> points) {}

  /**
   * One group's forecast count.
   *
   * @param exposure the range to show; of width 0 for bars
   * @param counts the whole numbers to show, which may be as many as 1e15
   * @param points a sample of the observations, as (exposure, count); for bars, those that have the
   *     bars' exposure
   */
  record CountPanel(
      String title,
      String exposureLabel,
      String countLabel,
      Range exposure,
      Range counts,
      DoubleFunction<NegativeBinomial> forecast,
      List<Point> points) {}
}
