package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.CurvePanel;

/** A series' recent past, and its forecast as a fan, in a panel for each group. */
final class FanChart {
  private static final Style.Dot OBSERVATION = new Style.Dot(Style.INK, Color.WHITE, 6);
  private static final Style.Line PAST = new Style.Line(Style.FRAME, Style.solid(1.5f));
  private static final Style.Line FORECAST = new Style.Line(Style.BLUE, Style.solid(1.8f));
  private static final Style.Line END = new Style.Line(Style.MUTED, Style.dashed(1, 3, 3));

  /** A lone step would have no width, so its bands reach this many layout units to either side. */
  private static final double LONE_REACH = 4;

  private FanChart() {}

  static Chart of(Selection<CurvePanel> shown, double level) {
    double inner = level > 0.6 ? 0.5 : level / 2;
    List<LegendKey> legend = new ArrayList<>();
    if (shown.any(panel -> !panel.points().isEmpty())) {
      legend.add(OBSERVATION.key("Observations"));
    }
    legend.add(PAST.key("Fitted"));
    legend.add(FORECAST.key("Forecast"));
    legend.add(Style.areaKey(Numerals.percent(inner), Style.MID_BLUE));
    legend.add(Style.areaKey(Numerals.percent(level) + " of new observations", Style.PALE_BLUE));
    return new Chart(
        "Forecast of " + shown.first().yLabel(),
        shown.caption(),
        shown.panels().stream()
            .map(panel -> CurveChart.frame(panel, pen -> draw(panel, inner, pen)))
            .toList(),
        legend,
        null);
  }

  private static void draw(CurvePanel panel, double inner, Pen pen) {
    double end = panel.observed().to();
    double[] times = panel.detail().stops().stream().mapToDouble(time -> time).toArray();
    double[] past = Arrays.stream(times).filter(time -> time <= end).toArray();
    double[] next = Arrays.copyOfRange(times, past.length, times.length);
    double reach = LONE_REACH * pen.unitX();
    double[] xs = next.length > 1 ? next : new double[] {next[0] - reach, next[0] + reach};
    Band[] fitted = CurveChart.bands(panel, past);
    Band[] bands =
        CurveChart.bands(panel, next.length > 1 ? next : new double[] {next[0], next[0]});
    Interval[] cores =
        Arrays.stream(bands)
            .map(band -> band.observation().interval(inner))
            .toArray(Interval[]::new);

    pen.band(
        xs, i -> bands[i].interval().lower(), i -> bands[i].interval().upper(), Style.PALE_BLUE);
    pen.band(xs, i -> cores[i].lower(), i -> cores[i].upper(), Style.MID_BLUE);
    pen.upright(end / 2 + next[0] / 2, END);
    pen.line(past, i -> fitted[i].mean(), PAST);
    pen.line(xs, i -> bands[i].mean(), FORECAST);
    pen.dots(panel.points(), OBSERVATION);
  }
}
