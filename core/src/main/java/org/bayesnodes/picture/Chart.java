package org.bayesnodes.picture;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bayesnodes.picture.Figure.Comparison;
import org.bayesnodes.picture.Figure.Control;
import org.bayesnodes.picture.Figure.CountPanel;
import org.bayesnodes.picture.Figure.Counts;
import org.bayesnodes.picture.Figure.Curves;
import org.bayesnodes.picture.Figure.Densities;
import org.bayesnodes.picture.Figure.Empty;
import org.bayesnodes.picture.Figure.Forecasts;
import org.bayesnodes.picture.Figure.ManyEstimates;
import org.bayesnodes.picture.Figure.Noted;
import org.bayesnodes.picture.Figure.OneEstimate;
import org.bayesnodes.picture.Figure.Totals;
import org.jspecify.annotations.Nullable;

/**
 * A figure put into words, axes and marks, before any of them has a place.
 *
 * @param caption sentences under the title
 * @param colourBar the key to heat maps, as a narrow panel
 */
record Chart(
    String title,
    List<String> caption,
    List<Panel> panels,
    List<LegendKey> legend,
    @Nullable Panel colourBar) {

  /** A pair of axes, and what is drawn between them. */
  record Panel(String title, Axis x, Axis y, Consumer<Pen> marks) {}

  static Chart of(Figure figure, PictureSettings settings, Page page, CancelCheck cancel) {
    Chart chart = untitled(figure, settings, page, cancel);
    return settings.title().isBlank()
        ? chart
        : new Chart(settings.title(), chart.caption, chart.panels, chart.legend, chart.colourBar);
  }

  private static Chart untitled(
      Figure figure, PictureSettings settings, Page page, CancelCheck cancel) {
    if (figure instanceof OneEstimate one) {
      return EstimateChart.of(one);
    }
    if (figure instanceof ManyEstimates many) {
      return RankingChart.of(many, settings.order(), page.rowCapacity(), cancel);
    }
    if (figure instanceof Comparison comparison) {
      return RankingChart.of(comparison, settings.order(), page.rowCapacity(), cancel);
    }
    if (figure instanceof Totals totals) {
      return Double.isNaN(totals.totals().get(0).observed())
          ? RankingChart.of(totals, settings.order(), page.rowCapacity(), cancel)
          : FunnelChart.of(totals);
    }
    if (figure instanceof Control control) {
      return ControlChart.of(
          Selection.ofChecks(control.panels(), control.total(), page), control.level());
    }
    if (figure instanceof Figure.Calibration calibration) {
      return CalibrationChart.of(calibration);
    }
    if (figure instanceof Noted noted) {
      Chart chart = untitled(noted.figure(), settings, page, cancel);
      List<String> caption =
          Stream.concat(chart.caption.stream(), Stream.of(noted.note())).toList();
      return new Chart(chart.title, caption, chart.panels, chart.legend, chart.colourBar);
    }
    if (figure instanceof Curves curves) {
      return CurveChart.of(
          Selection.ofCurves(curves.panels(), curves.total(), page), curves.level());
    }
    if (figure instanceof Forecasts fans) {
      return FanChart.of(Selection.ofCurves(fans.panels(), fans.total(), page), fans.level());
    }
    if (figure instanceof Densities maps) {
      return DensityChart.of(
          Selection.ofCurves(maps.panels(), maps.total(), page), maps.level(), settings, cancel);
    }
    if (figure instanceof Counts counts) {
      Selection<CountPanel> shown = Selection.ofCounts(counts.panels(), counts.total(), page);
      return shown.first().x().width() == 0
          ? CountBarChart.of(shown, counts.level())
          : CountMapChart.of(shown, counts.level(), settings);
    }
    return new Chart(
        "Nothing to show", List.of(((Empty) figure).reason()), List.of(), List.of(), null);
  }

  /** All text that may hold the user's names. */
  String text() {
    StringBuilder text = new StringBuilder(title).append(String.join("", caption));
    for (Panel panel : panels) {
      text.append(panel.title).append(panel.x.label()).append(panel.y.label());
      panel.x.names().forEach(text::append);
      panel.y.names().forEach(text::append);
    }
    return text.toString();
  }
}
