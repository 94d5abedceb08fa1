package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.jfree.chart.LegendItem;

/** A regression's observations, mean and two bands, in a panel for each group and predictor. */
final class CurveChart {
  private static final Style.Dot OBSERVATION = new Style.Dot(Style.INK, Color.WHITE, 8);

  private CurveChart() {}

  static Chart of(Selection<CurvePanel> shown, double level) {
    List<LegendItem> legend = new ArrayList<>();
    if (shown.any(panel -> !panel.points().isEmpty())) {
      legend.add(OBSERVATION.key("Observations"));
    }
    legend.add(Style.MEAN.key("Mean"));
    if (shown.any(panel -> !Double.isNaN(middle(panel).curve().lower()))) {
      legend.add(Style.areaKey(Numerals.percent(level) + " for the curve", Style.MID_BLUE));
    }
    if (shown.any(panel -> !noiseUnknown(panel))) {
      legend.add(Style.areaKey(Numerals.percent(level) + " of new observations", Style.PALE_BLUE));
    }
    if (shown.any(panel -> unobserved(panel).exists())) {
      legend.add(Unobserved.key());
    }
    return new Chart(
        "Fitted curve of " + shown.first().yLabel(),
        caption(shown),
        shown.panels().stream().map(panel -> frame(panel, pen -> draw(panel, pen))).toList(),
        legend,
        null);
  }

  static Chart.Panel frame(CurvePanel panel, Consumer<Pen> marks) {
    return new Chart.Panel(panel.title(), x(panel), Axis.linear(panel.yLabel(), panel.y()), marks);
  }

  static List<String> caption(Selection<CurvePanel> shown) {
    List<String> caption = shown.caption();
    if (shown.any(panel -> noiseUnknown(panel) && Double.isNaN(middle(panel).curve().lower()))) {
      caption.add("Where the noise is unknown, only the mean is drawn.");
    }
    return caption;
  }

  static Axis x(CurvePanel panel) {
    return Axis.along(panel.xLabel(), panel.x(), panel.scale());
  }

  static Unobserved unobserved(CurvePanel panel) {
    return Unobserved.of(x(panel), panel.observed());
  }

  static boolean noiseUnknown(CurvePanel panel) {
    return Double.isNaN(middle(panel).interval().lower());
  }

  private static Band middle(CurvePanel panel) {
    return bands(panel, new double[] {panel.x().point(1, 3)})[0];
  }

  static Band[] bands(CurvePanel panel, double[] xs) {
    return Arrays.stream(xs).map(x(panel)::meaning).mapToObj(panel.band()).toArray(Band[]::new);
  }

  private static void draw(CurvePanel panel, Pen pen) {
    double[] xs = pen.across();
    Band[] bands = bands(panel, xs);
    pen.band(
        xs, i -> bands[i].interval().lower(), i -> bands[i].interval().upper(), Style.PALE_BLUE);
    pen.band(xs, i -> bands[i].curve().lower(), i -> bands[i].curve().upper(), Style.MID_BLUE);
    unobserved(panel).mark(pen, Style.HATCHING);
    // A few points go over the line, but a crowd would bury it.
    boolean crowd = panel.points().size() > 100;
    pen.dots(crowd ? panel.points() : List.of(), OBSERVATION);
    pen.line(xs, i -> bands[i].mean(), Style.MEAN);
    pen.dots(crowd ? List.of() : panel.points(), OBSERVATION);
  }
}
