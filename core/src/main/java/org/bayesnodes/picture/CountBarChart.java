package org.bayesnodes.picture;

import java.awt.Color;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.picture.Figure.CountPanel;
import org.bayesnodes.picture.Figure.Point;
import org.bayesnodes.picture.Figure.Scale;

/** The forecast count at one x, as bars with the interval marked. */
final class CountBarChart {
  private static final Style.Dot OBSERVATION = new Style.Dot(Style.ORANGE, Color.WHITE, 8);
  private static final Style.Line MEAN = new Style.Line(Style.INK, Style.dashed(1.3f, 5, 4));
  private static final Style.Line SHARE = new Style.Line(Style.ORANGE, Style.solid(2));
  static final Color INSIDE = new Color(0x4a8ccb);
  private static final Color OUTSIDE = new Color(0xc2c9d1);

  /** A count with less room than this, in layout units, gets no bar of its own. */
  private static final double BAR_ROOM = 3;

  /** More observations than this would bury the bars as dots. */
  private static final int DOT_LIMIT = 30;

  /** The most steps in the outline of the observations. */
  private static final int STEP_LIMIT = 60;

  private final CountPanel panel;
  private final Distribution forecast;
  private final double lower;
  private final double upper;
  private final double mode;

  private CountBarChart(CountPanel panel, double level) {
    this.panel = panel;
    forecast = panel.forecast().apply(panel.x().from());
    Interval interval = forecast.interval(level);
    lower = interval.lower();
    upper = interval.upper();
    mode = Mode.ofCount(forecast);
  }

  static Chart of(Selection<CountPanel> shown, double level) {
    List<CountBarChart> bars =
        shown.panels().stream().map(panel -> new CountBarChart(panel, level)).toList();
    CountPanel first = shown.first();
    List<String> caption = shown.caption();
    if (bars.size() == 1) {
      caption.add(bars.get(0).summary(level));
    }
    caption.add("For " + first.xLabel() + " = " + spell(first.x().from(), first.scale()) + ".");
    List<LegendKey> legend = new ArrayList<>();
    legend.add(Style.areaKey(Numerals.percent(level) + " interval", INSIDE));
    legend.add(Style.areaKey("Outside it", OUTSIDE));
    legend.add(MEAN.key("Mean"));
    if (bars.stream().anyMatch(CountBarChart::crowded)) {
      legend.add(SHARE.key("Observed share"));
    }
    if (bars.stream().anyMatch(bar -> !bar.crowded() && !bar.panel.points().isEmpty())) {
      legend.add(OBSERVATION.key("Observations"));
    }
    return new Chart(
        "Forecast of " + first.countLabel(),
        caption,
        bars.stream().map(CountBarChart::frame).toList(),
        legend,
        null);
  }

  private static String spell(double x, Scale scale) {
    if (!scale.levels().isEmpty()) {
      return scale.levels().get((int) x);
    }
    return scale.dates() ? DateTicks.spell(x) : Numerals.brief(x);
  }

  private String summary(double level) {
    return "Mean %s, %s interval %s to %s."
        .formatted(
            Numerals.apart(forecast.mean(), upper - lower),
            Numerals.percent(level),
            Numerals.exact(BigDecimal.valueOf(lower)),
            Numerals.exact(BigDecimal.valueOf(upper)));
  }

  private Chart.Panel frame() {
    double peak = probability(mode);
    if (crowded()) {
      peak = Math.max(peak, Math.min(2 * peak, Arrays.stream(shares()).max().orElseThrow()));
    }
    return new Chart.Panel(
        panel.title(),
        Axis.whole(panel.countLabel(), panel.counts()),
        Axis.linear("Probability", new Range(0, peak > Double.MIN_NORMAL ? 1.06 * peak : 1)),
        this::draw);
  }

  /** Of the nearest count that is shown. */
  private double probability(double count) {
    Range counts = panel.counts();
    return forecast.density(Math.rint(Math.max(counts.from(), Math.min(counts.to(), count))));
  }

  private void draw(Pen pen) {
    Range counts = panel.counts();
    if (pen.unitX() * BAR_ROOM < 1) {
      double half = Math.min(0.42, 40 * pen.unitX());
      for (long whole = (long) Math.ceil(counts.from()); whole <= (long) counts.to(); whole++) {
        double k = (double) whole;
        pen.bar(k - half, k + half, probability(k), k < lower || k > upper ? OUTSIDE : INSIDE);
      }
    } else {
      outline(pen, counts.from(), counts.to(), OUTSIDE);
      outline(pen, Math.max(counts.from(), lower), Math.min(counts.to(), upper), INSIDE);
      // Keeps a forecast that is narrower than a pixel in view.
      pen.bar(mode - 1.5 * pen.unitX(), mode + 1.5 * pen.unitX(), probability(mode), INSIDE);
    }
    pen.upright(forecast.mean(), MEAN);
    if (crowded()) {
      double[] shares = shares();
      double[] xs = new double[2 * shares.length];
      Arrays.setAll(xs, i -> counts.from() - 0.5 + Math.floorDiv(i + 1, 2) * stepWidth());
      pen.line(xs, i -> shares[i / 2], SHARE);
    } else {
      pen.dots(stacks(pen), OBSERVATION);
    }
  }

  private boolean crowded() {
    return panel.points().size() > DOT_LIMIT;
  }

  private double stepWidth() {
    return Math.ceil((panel.counts().width() + 1) / STEP_LIMIT);
  }

  /** The share of the observations for each count, averaged over each step of the outline. */
  private double[] shares() {
    Range counts = panel.counts();
    double[] shares = new double[(int) (counts.width() / stepWidth()) + 1];
    for (Point point : panel.points()) {
      if (counts.contains(point.y())) {
        shares[(int) ((point.y() - counts.from()) / stepWidth())] +=
            1 / (stepWidth() * panel.points().size());
      }
    }
    return shares;
  }

  /** Bars too thin to tell apart, as one area. */
  private void outline(Pen pen, double from, double to, Color colour) {
    if (from <= to) {
      double[] xs = pen.across(new Range(from - 0.5, to + 0.5));
      pen.band(xs, i -> 0, i -> probability(xs[i]), colour);
    }
  }

  /** Equal observations pile up, but never higher than their share of all observations. */
  private List<Point> stacks(Pen pen) {
    double cell = Math.max(1, Math.floor(4 * pen.unitX()));
    double step = Math.min(9 * pen.unitY(), 1 / (cell * panel.points().size()));
    Map<Double, Integer> heights = new TreeMap<>();
    List<Point> dots = new ArrayList<>();
    for (Point point : panel.points()) {
      int height = heights.merge(Math.floor(point.y() / cell), 1, Integer::sum);
      dots.add(new Point(point.y(), (height - 1) * step + 6 * pen.unitY()));
    }
    return dots;
  }
}
