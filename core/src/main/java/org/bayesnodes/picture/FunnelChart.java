package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.Point;
import org.bayesnodes.picture.Figure.Total;
import org.bayesnodes.picture.Figure.Totals;

/**
 * Observed over predicted totals, against the predicted ones. Chance moves a small total further
 * than a large one, so the intervals form a funnel, and those outside it are named.
 */
final class FunnelChart {
  private static final Style.Dot INSIDE = new Style.Dot(Style.INK, Color.WHITE, 7);
  private static final Style.Dot ABOVE = new Style.Dot(Style.RED, Color.WHITE, 10);
  private static final Style.Dot BELOW = new Style.Dot(Style.BLUE, Color.WHITE, 10);
  private static final Style.Line INTERVAL = new Style.Line(Style.MID_BLUE, Style.solid(2));

  /** The most totals that are drawn inside their intervals, and on each side of them. */
  private static final int LIMIT = 1000;

  private static final int NAME_LIMIT = 24;

  /** Predictions that span more than this factor go on a logarithmic axis. */
  private static final double SPAN = 30;

  private final List<Total> inside;
  private final List<Total> above;
  private final List<Total> below;

  /** A ratio means nothing to a prediction below 0, so then the chart shows differences. */
  private final boolean ratios;

  private final boolean logarithmic;

  private FunnelChart(List<Total> totals) {
    ratios = totals.stream().allMatch(total -> total.prediction() >= 0);
    List<Total> placed = totals.stream().filter(total -> Double.isFinite(y(total))).toList();
    above = placed.stream().filter(total -> side(total) > 0).toList();
    below = placed.stream().filter(total -> side(total) < 0).toList();
    inside = placed.stream().filter(total -> side(total) == 0).toList();
    Range span = extent(placed.stream().mapToDouble(Total::prediction));
    logarithmic = ratios && span.to() > SPAN * span.from();
  }

  static Chart of(Totals figure) {
    FunnelChart chart = new FunnelChart(figure.totals());
    String interval = Numerals.percent(figure.level()) + " interval";
    List<String> caption = new ArrayList<>();
    caption.add(
        "Of %s, %s above the %s and %s below. Chance alone puts up to %s outside."
            .formatted(
                Words.count(figure.totals().size(), "total"),
                chart.above.size() + (chart.above.size() == 1 ? " lies" : " lie"),
                interval,
                chart.below.size(),
                Numerals.percent(Math.rint((1 - figure.level()) * 1e9) / 1e9)));
    if (chart.drawn().size() < figure.totals().size()) {
      caption.add("Only " + Words.count(chart.drawn().size(), "total") + " are drawn.");
    }
    List<LegendKey> legend =
        List.of(
            INSIDE.key("Inside"),
            ABOVE.key("Above"),
            BELOW.key("Below"),
            INTERVAL.key(interval),
            RankingChart.REFERENCE.key("As predicted"));
    String by = figure.groupLabel().isEmpty() ? "" : " by " + figure.groupLabel();
    return new Chart(
        "Observed and predicted " + figure.label() + by,
        caption,
        List.of(chart.panel("Predicted " + figure.label())),
        legend,
        null);
  }

  private static int side(Total total) {
    return total.observed() > total.interval().upper()
        ? 1
        : total.observed() < total.interval().lower() ? -1 : 0;
  }

  private double x(Total total) {
    return logarithmic ? Math.log10(total.prediction()) : total.prediction();
  }

  private double y(Total total) {
    return y(total, total.observed());
  }

  private double y(Total total, double value) {
    return ratios ? value / total.prediction() : value - total.prediction();
  }

  private double expected() {
    return ratios ? 1 : 0;
  }

  private static List<Total> sample(List<Total> totals) {
    int size = Math.min(LIMIT, totals.size());
    return IntStream.range(0, size)
        .mapToObj(i -> totals.get((int) ((long) i * totals.size() / size)))
        .toList();
  }

  private List<Total> drawn() {
    return List.of(inside, above, below).stream().flatMap(all -> sample(all).stream()).toList();
  }

  /** The totals outside their intervals, of which the furthest out come first. */
  private List<Total> named() {
    return drawn().stream()
        .filter(total -> side(total) != 0)
        .sorted(Comparator.comparingDouble(FunnelChart::shareInside))
        .limit(NAME_LIMIT)
        .toList();
  }

  /** How much of the way from the prediction to the observed total lies in the interval. */
  private static double shareInside(Total total) {
    double end = side(total) > 0 ? total.interval().upper() : total.interval().lower();
    return (end - total.prediction()) / (total.observed() - total.prediction());
  }

  private Chart.Panel panel(String label) {
    Range x = padded(extent(drawn().stream().mapToDouble(this::x)));
    Range y = padded(height());
    // An axis's names count among the text that the font must cover.
    List<String> names = named().stream().map(total -> total.name().get()).toList();
    return new Chart.Panel(
        "",
        logarithmic ? Axis.logarithmic(label + " (log scale)", x) : Axis.linear(label, x),
        new Axis(Axis.Kind.LINEAR, "Observed " + (ratios ? "/" : "−") + " predicted", y, names),
        this::draw);
  }

  /** All points and the narrower half of the intervals, since the widest would squash them. */
  private Range height() {
    List<Total> drawn = drawn();
    DoubleStream ends =
        drawn.stream()
            .sorted(
                Comparator.comparingDouble(
                    total ->
                        y(total, total.interval().upper()) - y(total, total.interval().lower())))
            .limit((drawn.size() + 1) / 2)
            .flatMapToDouble(this::ends);
    Range most =
        extent(DoubleStream.concat(drawn.stream().mapToDouble(this::y), ends))
            .union(new Range(expected(), expected()));
    Range near = new Range(most.from() - most.width() / 2, most.to() + most.width() / 2);
    return Axis.extent(drawn.stream().flatMapToDouble(this::ends).filter(near::contains))
        .map(most::union)
        .orElse(most);
  }

  private DoubleStream ends(Total total) {
    return DoubleStream.of(y(total, total.interval().lower()), y(total, total.interval().upper()));
  }

  private static Range extent(DoubleStream values) {
    return Axis.extent(values.filter(Double::isFinite)).orElse(new Range(1, 1));
  }

  private static Range padded(Range range) {
    double size = Math.abs(range.to());
    double margin = (range.width() > 1e-12 * size ? range.width() : size > 0 ? size : 1) / 20;
    return new Range(range.from() - margin, range.to() + margin);
  }

  private void draw(Pen pen) {
    List<Total> across = drawn().stream().sorted(Comparator.comparingDouble(this::x)).toList();
    double[] xs = across.stream().mapToDouble(this::x).toArray();
    double[][] ends = across.stream().map(total -> ends(total).toArray()).toArray(double[][]::new);
    pen.band(xs, i -> ends[i][0], i -> ends[i][1], Style.PALE_BLUE);
    for (int i = 0; i < xs.length; i++) {
      pen.upright(xs[i], ends[i][0], ends[i][1], INTERVAL);
    }
    pen.line(pen.across(), i -> expected(), RankingChart.REFERENCE);
    pen.dots(points(inside), INSIDE);
    pen.dots(points(above), ABOVE);
    pen.dots(points(below), BELOW);
    for (Total total : named()) {
      pen.name(point(total), total.name().get(), (side(total) > 0 ? ABOVE : BELOW).fill());
    }
  }

  private List<Point> points(List<Total> totals) {
    return sample(totals).stream().map(this::point).toList();
  }

  private Point point(Total total) {
    return new Point(x(total), y(total));
  }
}
