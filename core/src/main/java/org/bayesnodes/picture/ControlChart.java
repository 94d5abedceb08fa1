package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.Check;
import org.bayesnodes.picture.Figure.ControlPanel;
import org.bayesnodes.picture.Figure.Point;

/** Observed values against the band that was predicted for them, with the alarms marked. */
final class ControlChart {
  static final Style.Dot ALARM = new Style.Dot(Style.RED, Color.WHITE, 11);
  private static final Style.Dot OBSERVATION = new Style.Dot(Style.INK, Color.WHITE, 6);
  private static final Style.Line MEAN = new Style.Line(Style.BLUE, Style.solid(1.3f));

  private static final Style.Line FAINT_MEAN =
      new Style.Line(Style.faded(Style.BLUE, 0.35), MEAN.stroke());

  private ControlChart() {}

  static Chart of(Selection<ControlPanel> shown, double level) {
    List<String> caption = shown.caption();
    long rows = shown.panels().stream().mapToLong(ControlPanel::rows).sum();
    long alarms = shown.panels().stream().mapToLong(ControlPanel::alarms).sum();
    caption.add(Words.count(alarms, "alarm") + " in " + Words.count(rows, "row") + ".");
    if (shown.any(panel -> panel.checks().size() < panel.rows())) {
      caption.add(
          shown.any(panel -> points(panel, true).size() < panel.alarms())
              ? "A sample of the rows and of the alarms is drawn."
              : "All alarms are drawn, and a sample of the other rows.");
    }
    List<LegendKey> legend = new ArrayList<>();
    legend.add(OBSERVATION.key("Observations"));
    legend.add(ALARM.key("Alarms"));
    legend.add(MEAN.key("Prediction"));
    legend.add(Style.areaKey(Numerals.percent(level) + " interval", Style.PALE_BLUE));
    return new Chart(
        "Check of " + shown.first().yLabel(),
        caption,
        shown.panels().stream().map(ControlChart::frame).toList(),
        legend,
        null);
  }

  static Range x(ControlPanel panel) {
    return padded(extent(values(panel, Check::x)), 0.02);
  }

  /** All observations, and as much of the predictions as does not squash them. */
  static Range y(ControlPanel panel) {
    Range observed = extent(values(panel, Check::observed));
    double[] predicted =
        panel.checks().stream()
            .flatMapToDouble(
                check ->
                    DoubleStream.of(
                        check.mean(), check.interval().lower(), check.interval().upper()))
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    if (predicted.length == 0) {
      return padded(observed, 0.04);
    }
    int tenth = predicted.length / 10;
    Range most =
        observed.union(new Range(predicted[tenth], predicted[predicted.length - 1 - tenth]));
    Range near = padded(most, 1);
    return padded(most.union(extent(DoubleStream.of(predicted).filter(near::contains))), 0.04);
  }

  private static DoubleStream values(ControlPanel panel, ToDoubleFunction<Check> value) {
    return panel.checks().stream().mapToDouble(value).filter(Double::isFinite);
  }

  private static Range extent(DoubleStream values) {
    return Axis.extent(values).orElse(new Range(0, 0));
  }

  private static Range padded(Range range, double share) {
    double margin =
        range.width() > 0 ? share * range.width() : Math.max(1, Math.abs(range.to()) / 1e4);
    return new Range(range.from() - margin, range.to() + margin);
  }

  private static Chart.Panel frame(ControlPanel panel) {
    Axis x = Axis.along(panel.xLabel(), x(panel), panel.scale());
    Axis y = Axis.linear(panel.yLabel(), y(panel));
    return new Chart.Panel(
        panel.title(),
        wholeIfAllAre(x, values(panel, Check::x)),
        wholeIfAllAre(y, values(panel, Check::observed)),
        pen -> draw(panel, x.range(), pen));
  }

  /** Row numbers and counts get no ticks between them. */
  private static Axis wholeIfAllAre(Axis axis, DoubleStream values) {
    return axis.kind() == Axis.Kind.LINEAR && values.allMatch(value -> value == Math.rint(value))
        ? new Axis(Axis.Kind.WHOLE, axis.label(), axis.range(), List.of())
        : axis;
  }

  /** Each row's prediction is a step that reaches halfway to its neighbours. */
  private static void draw(ControlPanel panel, Range x, Pen pen) {
    List<List<Check>> steps =
        List.copyOf(
            panel.checks().stream()
                .filter(check -> Double.isFinite(check.x()))
                .collect(Collectors.groupingBy(Check::x, TreeMap::new, Collectors.toList()))
                .values());
    double[] xs = new double[2 * steps.size()];
    for (int i = 0; i < xs.length; i++) {
      int after = (i + 1) / 2;
      xs[i] =
          after == 0
              ? x.from()
              : after == steps.size()
                  ? x.to()
                  : (steps.get(after - 1).get(0).x() + steps.get(after).get(0).x()) / 2;
    }
    // Rows at one x share a step, which spans all their intervals.
    pen.band(
        xs,
        i ->
            steps.get(i / 2).stream()
                .mapToDouble(check -> check.interval().lower())
                .min()
                .orElseThrow(),
        i ->
            steps.get(i / 2).stream()
                .mapToDouble(check -> check.interval().upper())
                .max()
                .orElseThrow(),
        Style.PALE_BLUE);
    // The steps of a crowd merge into an area, which must not hide the observations.
    boolean crowd = 3 * steps.size() * pen.unitX() > x.width();
    pen.line(
        xs,
        i -> steps.get(i / 2).stream().mapToDouble(Check::mean).average().orElseThrow(),
        crowd ? FAINT_MEAN : MEAN);
    pen.dots(points(panel, false), OBSERVATION);
    pen.dots(points(panel, true), ALARM);
  }

  private static List<Point> points(ControlPanel panel, boolean alarms) {
    return panel.checks().stream()
        .filter(check -> check.alarm() == alarms)
        .map(check -> new Point(check.x(), check.observed()))
        .toList();
  }
}
