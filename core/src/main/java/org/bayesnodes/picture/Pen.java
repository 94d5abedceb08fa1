package org.bayesnodes.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.picture.Figure.Point;
import org.jspecify.annotations.Nullable;

/** Draws marks in a panel, at the values of its axes. NaN leaves a gap. */
final class Pen {
  /** How far outside the panel a path may go: Java2D is slow and inexact on huge coordinates. */
  private static final double REACH = 2000;

  private final Canvas canvas;
  private final Rectangle2D area;
  private final Axis x;
  private final Axis y;
  private final Lettering lettering;
  private final CancelCheck cancel;
  private final List<Rectangle2D> names = new ArrayList<>();

  Pen(Canvas canvas, Rectangle2D area, Axis x, Axis y, Lettering lettering, CancelCheck cancel) {
    this.canvas = canvas;
    this.area = area;
    this.x = x;
    this.y = y;
    this.lettering = lettering;
    this.cancel = cancel;
  }

  /** Lets the host cancel a slow computation of marks. */
  void checkCancel() {
    cancel.check();
  }

  /**
   * Values of x across the panel, close enough that lines through them look smooth. Each level has
   * a short stretch, and a gap after it.
   */
  double[] across() {
    if (x.kind() != Axis.Kind.LEVELS) {
      return across(x.range());
    }
    return IntStream.range(0, x.names().size())
        .boxed()
        .flatMapToDouble(i -> DoubleStream.of(i - levelReach(), i + levelReach(), Double.NaN))
        .toArray();
  }

  /** How far a level's marks reach to either side. */
  private double levelReach() {
    return Math.min(0.36, 45 * unitX());
  }

  double[] across(Range range) {
    int steps =
        2 + (int) Math.min(area.getWidth(), area.getWidth() * range.width() / x.range().width());
    return IntStream.range(0, steps).mapToDouble(i -> range.point(i, steps)).toArray();
  }

  /** How much of x one layout unit is. */
  double unitX() {
    return x.range().width() / area.getWidth();
  }

  double unitY() {
    return y.range().width() / area.getHeight();
  }

  void line(double[] xs, IntToDoubleFunction height, Style.Line line) {
    Path2D path = new Path2D.Double();
    boolean joined = false;
    for (int i = 0; i < xs.length; i++) {
      double value = Double.isNaN(xs[i]) ? Double.NaN : height.applyAsDouble(i);
      if (joined && !Double.isNaN(value)) {
        path.lineTo(left(xs[i]), top(value));
      } else if (!Double.isNaN(value)) {
        path.moveTo(left(xs[i]), top(value));
      }
      joined = !Double.isNaN(value);
    }
    stroke(path, line.stroke(), line.colour(), area);
  }

  void upright(double at, double from, double to, Style.Line line) {
    line(new double[] {at, at}, i -> i == 0 ? from : to, line);
  }

  /** A line from the bottom of the panel to its top. */
  void upright(double at, Style.Line line) {
    upright(at, y.range().from(), y.range().to(), line);
  }

  /** Fills the space between two lines. */
  void band(double[] xs, IntToDoubleFunction lower, IntToDoubleFunction upper, Color colour) {
    Path2D path = new Path2D.Double();
    int start = 0;
    for (int end = 0; end <= xs.length; end++) {
      if (end < xs.length
          && !Double.isNaN(xs[end])
          && !Double.isNaN(lower.applyAsDouble(end))
          && !Double.isNaN(upper.applyAsDouble(end))) {
        continue;
      }
      if (start < end) {
        path.moveTo(left(xs[start]), top(lower.applyAsDouble(start)));
        for (int i = start; i < end; i++) {
          path.lineTo(left(xs[i]), top(upper.applyAsDouble(i)));
        }
        for (int i = end - 1; i >= start; i--) {
          path.lineTo(left(xs[i]), top(lower.applyAsDouble(i)));
        }
      }
      start = end + 1;
    }
    fill(path, colour, area);
  }

  void bar(double from, double to, double height, Color colour) {
    band(new double[] {from, to}, i -> 0, i -> height, colour);
  }

  /** Hatches the panel over a stretch of x. */
  void hatch(Range stretch, Color colour) {
    double from = left(stretch.from());
    Rectangle2D part =
        new Rectangle2D.Double(from, area.getY(), left(stretch.to()) - from, area.getHeight());
    fill(Style.hatching(part, 9), colour, area);
  }

  /** Draws the points that lie in the panel whole, also on its edge. */
  void dots(List<Point> points, Style.Dot style) {
    Style.Dot dot = style.forCrowd(points.size(), area.getWidth() * area.getHeight());
    Map<Double, Integer> earlier = new HashMap<>();
    for (Point point : points) {
      if (x.range().contains(point.x()) && y.range().contains(point.y())) {
        double at = point.x();
        if (x.kind() == Axis.Kind.LEVELS) {
          // Steps of the golden ratio spread a level's points evenly, from its middle.
          double turn = 0.618034 * (earlier.merge(at, 1, Integer::sum) - 1);
          at += 1.7 * levelReach() * (turn - Math.rint(turn));
        }
        Shape disc = dot.at(left(at), top(point.y()));
        fill(disc, dot.fill(), null);
        if (dot.rim().getAlpha() > 0) {
          stroke(disc, Style.Dot.RIM, dot.rim(), null);
        }
      }
    }
  }

  /** Writes a name to the right or left of a point, if it fits there beside the earlier names. */
  void name(Point point, String name, Color colour) {
    String text = Lettering.fit(name, lettering.small(), area.getWidth() / 5);
    double width = Lettering.width(text, lettering.small());
    for (double start : new double[] {left(point.x()) + 8, left(point.x()) - 8 - width}) {
      Rectangle2D box = new Rectangle2D.Double(start, top(point.y()) - 6, width, 12);
      if (area.contains(box) && names.stream().noneMatch(box::intersects)) {
        names.add(box);
        canvas.graphics().setFont(lettering.small());
        paint(
            colour,
            null,
            graphics -> graphics.drawString(text, (float) start, (float) box.getMaxY() - 2));
        return;
      }
    }
  }

  /**
   * Writes words in their colours across the top of the panel, as far as they fit in three lines.
   */
  void key(List<String> words, List<Color> colours) {
    double left = area.getX() + 5;
    double baseline = area.getY() + 11;
    canvas.graphics().setFont(lettering.small());
    for (int i = 0; i < words.size(); i++) {
      String text = Lettering.fit(words.get(i), lettering.small(), area.getWidth() - 10);
      double width = Lettering.width(text, lettering.small());
      if (left + width > area.getMaxX() - 4) {
        left = area.getX() + 5;
        baseline += 13;
      }
      float x = (float) left;
      float y = (float) baseline;
      if (baseline < area.getY() + 40) {
        paint(colours.get(i), null, graphics -> graphics.drawString(text, x, y));
      }
      left += width + 8;
    }
  }

  /** An arrowhead at the left or right edge, for a value of x that lies beyond it. */
  void beyond(double value, double height, Color colour) {
    boolean before = value < x.range().from();
    double tip = before ? area.getMinX() + 1 : area.getMaxX() - 1;
    double base = tip + (before ? 7 : -7);
    Path2D head = new Path2D.Double();
    head.moveTo(tip, top(height));
    head.lineTo(base, top(height) - 4);
    head.lineTo(base, top(height) + 4);
    fill(head, colour, area);
  }

  /** Fills the panel with a heat map, at the picture's own resolution. */
  void heatMap(HeatMap map, ColourScale colours) {
    canvas.heatMap(area, map, colours);
  }

  private void fill(Shape shape, Color colour, @Nullable Shape clip) {
    paint(colour, clip, graphics -> graphics.fill(shape));
  }

  private void stroke(Shape shape, Stroke stroke, Color colour, @Nullable Shape clip) {
    canvas.graphics().setStroke(stroke);
    paint(colour, clip, graphics -> graphics.draw(shape));
  }

  private void paint(Color colour, @Nullable Shape clip, Consumer<Graphics2D> mark) {
    cancel.check();
    Graphics2D graphics = canvas.graphics();
    graphics.setClip(clip);
    graphics.setColor(colour);
    mark.accept(graphics);
    graphics.setClip(null);
  }

  private double left(double value) {
    return area.getMinX() + near(x.fraction(value), area.getWidth());
  }

  private double top(double value) {
    return area.getMaxY() - near(y.fraction(value), area.getHeight());
  }

  private static double near(double fraction, double length) {
    return Math.max(-REACH, Math.min(length + REACH, fraction * length));
  }
}
