package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.CurvePanel;

/** A regression's predictive density as heat maps. */
final class DensityChart {
  private static final int PEAK_SAMPLES = 1000;

  private DensityChart() {}

  static Chart of(
      Selection<CurvePanel> shown, double level, PictureSettings settings, CancelCheck cancel) {
    ColourScale colours = new ColourScale(settings.palette());
    List<Chart.Panel> panels = new ArrayList<>();
    double peak = 0;
    for (CurvePanel panel : shown.panels()) {
      cancel.check();
      double own = peak(panel);
      panels.add(CurveChart.frame(panel, pen -> draw(panel, own, colours, settings.lines(), pen)));
      peak = Math.max(peak, own);
    }
    List<String> caption = CurveChart.caption(shown);
    if (peak == 0 && !shown.any(CurveChart::noiseUnknown)) {
      caption.add("The density is 0 throughout the range shown.");
    }
    // One scale for all would wash out every panel but the one with the least noise.
    Chart.Panel bar = null;
    if (peak > 0 && panels.size() == 1) {
      bar = colours.bar("Density", peak);
    } else if (peak > 0) {
      bar = colours.bar("Relative density", 1);
      caption.add("Colours are relative to each panel's highest density.");
    }
    return new Chart(
        "Predictive density of " + shown.first().yLabel(),
        caption,
        panels,
        colours.legend(
            shown.any(panel -> !panel.points().isEmpty()),
            settings.lines() && peak > 0,
            shown.any(panel -> CurveChart.unobserved(panel).exists()),
            level),
        bar);
  }

  /** The highest density in the panel; 0 where there is none. */
  private static double peak(CurvePanel panel) {
    double peak = 0;
    Axis x = CurveChart.x(panel);
    boolean levels = x.kind() == Axis.Kind.LEVELS;
    int samples = levels ? x.names().size() : PEAK_SAMPLES;
    double last = Double.NaN;
    for (int i = 0; i < samples; i++) {
      Band band = panel.band().apply(levels ? i : x.range().point(i, samples));
      double mode = mode(band);
      double before = levels || Double.isNaN(last) ? mode : last;
      // A steep ridge may cross the whole panel between two samples.
      double above = Math.max(0, Math.min(before, mode) - panel.y().to());
      double below = Math.max(0, panel.y().from() - Math.max(before, mode));
      double density = band.observation().density(mode - above + below);
      if (density > peak && Double.isFinite(density)) {
        peak = density;
      }
      last = mode;
    }
    return peak;
  }

  /** Sought within the interval, since a heavy tail on the log scale has a pole at 0. */
  private static double mode(Band band) {
    return Mode.between(band.observation(), band.interval().lower(), band.interval().upper());
  }

  private static void draw(
      CurvePanel panel, double peak, ColourScale colours, boolean lines, Pen pen) {
    double[] xs = pen.across();
    if (CurveChart.noiseUnknown(panel)) {
      Band[] bands = CurveChart.bands(panel, xs);
      pen.line(xs, i -> bands[i].mean(), Style.MEAN);
    } else {
      pen.heatMap(heatMap(panel, peak), colours);
    }
    CurveChart.unobserved(panel)
        .mark(pen, CurveChart.noiseUnknown(panel) ? Style.HATCHING : colours.hatching());
    if (lines) {
      Band[] bands = CurveChart.bands(panel, xs);
      colours.lines(
          pen,
          xs,
          i -> bands[i].mean(),
          i -> bands[i].interval().lower(),
          i -> bands[i].interval().upper());
    }
    pen.dots(panel.points(), ColourScale.OBSERVATION);
  }

  private static HeatMap heatMap(CurvePanel panel, double peak) {
    Axis x = CurveChart.x(panel);
    return (from, to, rows) -> {
      Band band = panel.band().apply(x.meaning(x.at((from + to) / 2)));
      double rise = x.rise(at -> panel.band().apply(at).mean(), from, to);
      double row = panel.y().width() / rows;
      double mode = mode(band);
      double density = band.observation().density(mode);
      // A density that holds only a part of the probability is narrower than its height suggests.
      double widest = 2 * band.observation().sd();
      double scale = widest < Ridge.scale(density) ? widest : Ridge.scale(density);
      return Ridge.of(band.observation(), mode, scale)
          .column((mode - panel.y().from()) / row, scale / row, rise / row, density / peak);
    };
  }
}
