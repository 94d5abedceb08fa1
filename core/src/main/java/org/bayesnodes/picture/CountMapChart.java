package org.bayesnodes.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.picture.Figure.CountPanel;

/** The forecast count over a range of x, as heat maps. */
final class CountMapChart {
  private CountMapChart() {}

  static Chart of(Selection<CountPanel> shown, double level, PictureSettings settings) {
    ColourScale colours = new ColourScale(settings.palette());
    List<Chart.Panel> panels = new ArrayList<>();
    for (CountPanel panel : shown.panels()) {
      Axis x = x(panel);
      Axis y = Axis.whole(panel.countLabel(), panel.counts());
      Consumer<Pen> marks =
          pen -> {
            pen.heatMap(heatMap(panel, x, y), colours);
            Unobserved.of(x, panel.observed()).mark(pen, colours.hatching());
            if (settings.lines()) {
              lines(panel, level, colours, pen);
            }
            pen.dots(panel.points(), ColourScale.OBSERVATION);
          };
      panels.add(new Chart.Panel(panel.title(), x, y, marks));
    }
    // On one absolute scale, the near certainty of 0 at a small exposure would outshine the rest.
    List<String> caption = shown.caption();
    caption.add("Colours are relative to the likeliest count in each column.");
    return new Chart(
        "Forecast of " + shown.first().countLabel(),
        caption,
        panels,
        colours.legend(
            shown.any(panel -> !panel.points().isEmpty()),
            settings.lines(),
            shown.any(panel -> Unobserved.of(x(panel), panel.observed()).exists()),
            level),
        colours.bar("Relative probability", 1));
  }

  private static Axis x(CountPanel panel) {
    return Axis.along(panel.xLabel(), panel.x(), panel.scale());
  }

  /** The interval's lines run along the outer edges of the counts that it includes. */
  private static void lines(CountPanel panel, double level, ColourScale colours, Pen pen) {
    Axis x = x(panel);
    double[] xs = pen.across();
    double[] mean = new double[xs.length];
    double[] lower = new double[xs.length];
    double[] upper = new double[xs.length];
    for (int i = 0; i < xs.length; i++) {
      pen.checkCancel();
      Distribution forecast = panel.forecast().apply(x.meaning(xs[i]));
      mean[i] = forecast.mean();
      Interval interval = forecast.interval(level);
      lower[i] = interval.lower() - 0.5;
      upper[i] = interval.upper() + 0.5;
    }
    colours.lines(pen, xs, i -> mean[i], i -> lower[i], i -> upper[i]);
  }

  private static HeatMap heatMap(CountPanel panel, Axis x, Axis y) {
    return (from, to, rows) -> {
      Distribution forecast = panel.forecast().apply(x.meaning(x.at((from + to) / 2)));
      double row = y.range().width() / rows;
      double rise = x.rise(at -> panel.forecast().apply(at).mean(), from, to) / row;
      double sd = forecast.sd() / row;
      // The shape of a distribution this thin cannot be seen, only where it lies.
      return Math.max(sd, 1 / row) < 3 * Ridge.blur(rise)
          ? Ridge.NORMAL.column(y.fraction(forecast.mean()) * rows, sd, rise, 1)
          : new Cells(forecast, y, rows);
    };
  }

  /** A column in which each row has the shade of its count. */
  private static final class Cells implements IntToDoubleFunction {
    private final Distribution forecast;
    private final Axis y;
    private final int rows;
    private final double logPeak;
    private double count = Double.NaN;
    private double shade;

    Cells(Distribution forecast, Axis y, int rows) {
      this.forecast = forecast;
      this.y = y;
      this.rows = rows;
      logPeak = forecast.logDensity(Mode.ofCount(forecast));
    }

    @Override
    public double applyAsDouble(int row) {
      // The bottom row shows the lowest count, which may be 0 and hold nearly everything.
      double next = Math.floor(y.at(row == 0 ? 0 : (row + 0.5) / rows) + 0.5);
      if (next != count) {
        count = next;
        shade = ColourScale.shade(Math.exp(forecast.logDensity(count) - logPeak));
      }
      return shade;
    }
  }
}
