package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bayesnodes.picture.Figure.Band;
import org.bayesnodes.picture.Figure.CurvePanel;
import org.bayesnodes.picture.Figure.Detail;
import org.bayesnodes.picture.Figure.Point;
import org.bayesnodes.picture.Figure.Strand;

/** A regression's observations, mean and two bands, in a panel for each group and predictor. */
final class CurveChart {
  private static final Style.Dot OBSERVATION = new Style.Dot(Style.INK, Color.WHITE, 8);

  /** After Okabe and Ito, without their yellow, which is too pale for text. */
  private static final List<Color> STRANDS =
      Stream.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000)
          .map(Color::new)
          .toList();

  private CurveChart() {}

  static Chart of(Selection<CurvePanel> shown, double level) {
    List<LegendKey> legend = new ArrayList<>();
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
    return new Chart.Panel(
        panel.title(),
        x(panel),
        Axis.stretched(panel.yLabel(), panel.y(), panel.detail().y()),
        marks);
  }

  static List<String> caption(Selection<CurvePanel> shown) {
    List<String> caption = shown.caption();
    if (shown.any(panel -> noiseUnknown(panel) && Double.isNaN(middle(panel).curve().lower()))) {
      caption.add("Where the noise is unknown, only the mean is drawn.");
    }
    return caption;
  }

  static Axis x(CurvePanel panel) {
    return panel.detail().x().logarithmic()
        ? Axis.stretched(panel.xLabel(), panel.x(), panel.detail().x())
        : Axis.along(panel.xLabel(), panel.x(), panel.scale());
  }

  static Unobserved unobserved(CurvePanel panel) {
    return Unobserved.of(x(panel), panel.detail().x().of(panel.observed()));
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
    Detail detail = panel.detail();
    double[] stops = detail.stops().stream().mapToDouble(stop -> stop).toArray();
    if (!detail.strands().isEmpty()) {
      drawFamily(detail, stops, pen);
      return;
    }
    boolean across = stops.length == 0 || !panel.scale().levels().isEmpty();
    double[] values = across ? pen.across() : stops;
    double[] xs = Arrays.stream(values).map(detail.x()::place).toArray();
    Band[] bands = bands(panel, values);
    Stretch y = detail.y();
    pen.band(
        xs,
        i -> y.place(bands[i].interval().lower()),
        i -> y.place(bands[i].interval().upper()),
        Style.PALE_BLUE);
    pen.band(
        xs,
        i -> y.place(bands[i].curve().lower()),
        i -> y.place(bands[i].curve().upper()),
        Style.MID_BLUE);
    unobserved(panel).mark(pen, Style.HATCHING);
    List<Point> points =
        panel.points().stream()
            .map(point -> new Point(detail.x().place(point.x()), y.place(point.y())))
            .toList();
    // A few points go over the line, but a crowd would bury it.
    boolean crowd = points.size() > 100;
    pen.dots(crowd ? points : List.of(), OBSERVATION);
    pen.line(xs, i -> y.place(bands[i].mean()), Style.MEAN);
    pen.dots(crowd ? List.of() : points, OBSERVATION);
  }

  /** Levels are joined here too, since it is the slopes that show how a pair interacts. */
  private static void drawFamily(Detail detail, double[] stops, Pen pen) {
    double[] xs = Arrays.stream(stops).map(detail.x()::place).toArray();
    List<String> words = new ArrayList<>(List.of(detail.family() + ":"));
    List<Color> colours = new ArrayList<>(List.of(Style.INK));
    for (int k = 0; k < detail.strands().size(); k++) {
      Strand strand = detail.strands().get(k);
      Color colour = STRANDS.get(k % STRANDS.size());
      pen.line(
          xs,
          i -> detail.y().place(strand.mean().applyAsDouble(stops[i])),
          new Style.Line(colour, Style.solid(2)));
      words.add(strand.name());
      colours.add(colour);
    }
    pen.key(words, colours);
  }
}
