package org.bayesnodes.picture;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/**
 * An axis of known length with its ticks chosen, which JFreeChart draws.
 *
 * @param tickWidth the room for the tick labels of an upright axis
 * @param turned whether the names along a level axis run upwards, in the room of {@code tickWidth}
 */
record Ruler(
    Axis axis,
    String label,
    List<Ticks.Tick> ticks,
    double tickWidth,
    boolean turned,
    Lettering lettering) {
  /** The room across a level axis for its ticks and their labels. */
  static final double TICK_ROW = 21;

  /** The room across an upright axis for its ticks and the gaps beside their labels. */
  static final double TICK_GAP = 10;

  /** The room across an axis for its label. */
  static final double LABEL_ROW = 21;

  static {
    // Otherwise JFreeChart draws turned text as outlines, which an SVG file cannot keep as text.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
  }

  /** The room along an axis for a line of text that runs across it. */
  private static final double LINE = 13;

  /** The room across a level axis, which is more where names must be turned to fit. */
  static double tickRow(Axis axis, double length, double limit, Lettering lettering) {
    double widest =
        axis.names().stream()
            .mapToDouble(
                name ->
                    Lettering.width(
                        Lettering.fit(name, lettering.small(), length), lettering.small()))
            .max()
            .orElse(0);
    double cell = length / Math.max(1, axis.names().size()) - 6;
    return cell < Math.min(widest, limit)
        ? Math.max(TICK_ROW + 1, Math.min(widest, limit) + TICK_GAP + 1)
        : TICK_ROW;
  }

  /** Levels' names: side by side, or turned, and then as many of them as have room. */
  private static Ruler named(Axis axis, double length, double tickRow, Lettering lettering) {
    boolean turned = tickRow > TICK_ROW;
    double cell = length / axis.names().size();
    double room = turned ? tickRow - TICK_GAP : cell - 4;
    List<Ticks.Tick> ticks = new ArrayList<>();
    for (int i = 0; i < axis.names().size(); i += (int) Math.ceil(LINE / cell)) {
      ticks.add(new Ticks.Tick(i, Lettering.fit(axis.names().get(i), lettering.small(), room)));
    }
    return new Ruler(axis, label(axis, length, lettering), ticks, room, turned, lettering);
  }

  static Ruler level(
      Axis axis, double length, double overhang, double tickRow, Lettering lettering) {
    if (axis.kind() == Axis.Kind.LEVELS) {
      return named(axis, length, tickRow, lettering);
    }
    Ticks.Room room =
        new Ticks.Room(
            length,
            Math.min(56, length / 6),
            overhang,
            label -> Lettering.width(label, lettering.small()));
    return of(axis, room, length, lettering);
  }

  static Ruler upright(Axis axis, double length, double widthLimit, Lettering lettering) {
    Ticks.Room room = new Ticks.Room(length, Math.min(42, length / 6), 10, label -> 10);
    return of(axis, room, widthLimit, lettering);
  }

  private static Ruler of(Axis axis, Ticks.Room room, double widthLimit, Lettering lettering) {
    Font font = lettering.small();
    List<Ticks.Tick> ticks = new ArrayList<>();
    double width = 0;
    for (Ticks.Tick tick : Ticks.along(axis, room)) {
      String label = Lettering.fit(tick.label(), font, widthLimit);
      ticks.add(new Ticks.Tick(tick.value(), label));
      width = Math.max(width, Lettering.width(label, font));
    }
    return new Ruler(axis, label(axis, room.length(), lettering), ticks, width, false, lettering);
  }

  /** The name gives way to the offset, without which the ticks would be misread. */
  static String label(Axis axis, double axisLength, Lettering lettering) {
    String offset = Ticks.offsetText(axis);
    double length = axisLength + 8;
    Font font = lettering.label();
    String name = Lettering.fit(axis.label(), font, length - Lettering.width(offset, font));
    return Lettering.fit(name + offset, font, length);
  }

  /** Whether one label serves all these axes. */
  static boolean shareLabel(List<Axis> axes) {
    return axes.stream().map(axis -> axis.label() + Ticks.offsetText(axis)).distinct().count() == 1;
  }

  Ruler labelled(boolean shown) {
    return new Ruler(axis, shown ? label : "", ticks, tickWidth, turned, lettering);
  }

  Ruler aligned(double width) {
    return new Ruler(axis, label, ticks, width, turned, lettering);
  }

  /** Draws the grid in the area, and the two axes outside it. */
  static void draw(Graphics2D graphics, Rectangle2D area, Ruler x, Ruler y, AxisLocation ySide) {
    XYPlot plot = new XYPlot(null, x.chartAxis(), y.chartAxis(), new XYLineAndShapeRenderer());
    plot.setRangeAxisLocation(ySide);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    plot.setFixedDomainAxisSpace(new AxisSpace());
    plot.setFixedRangeAxisSpace(new AxisSpace());
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setDomainGridlinePaint(Style.GRID);
    plot.setRangeGridlinePaint(Style.GRID);
    plot.setDomainGridlineStroke(Style.HAIR.stroke());
    plot.setRangeGridlineStroke(Style.HAIR.stroke());
    plot.draw(graphics, area.getBounds2D(), null, null, null);
  }

  private NumberAxis chartAxis() {
    NumberAxis drawn =
        new NumberAxis(label) {
          @Override
          public List<NumberTick> refreshTicks(
              Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
            TextAnchor anchor =
                RectangleEdge.isTopOrBottom(edge) && !turned
                    ? TextAnchor.TOP_CENTER
                    : edge.equals(RectangleEdge.LEFT) || turned
                        ? TextAnchor.CENTER_RIGHT
                        : TextAnchor.CENTER_LEFT;
            return ticks.stream()
                .map(
                    tick ->
                        new NumberTick(
                            tick.value(), tick.label(), anchor, anchor, turned ? -Math.PI / 2 : 0))
                .toList();
          }

          @Override
          protected double findMaximumTickLabelWidth(
              List all, Graphics2D graphics, Rectangle2D area, boolean vertical) {
            return tickWidth + TICK_GAP;
          }

          @Override
          protected double findMaximumTickLabelHeight(
              List all, Graphics2D graphics, Rectangle2D area, boolean vertical) {
            return turned ? tickWidth + TICK_GAP : TICK_ROW;
          }
        };
    drawn.setRange(axis.range().from(), axis.range().to());
    drawn.setLabelFont(lettering.label());
    drawn.setLabelPaint(Style.INK);
    drawn.setLabelInsets(new RectangleInsets(2, 4, 2, 4));
    drawn.setTickLabelFont(lettering.small());
    drawn.setTickLabelPaint(Style.MUTED);
    drawn.setTickLabelInsets(new RectangleInsets(4, 5, 4, 5));
    drawn.setTickMarkOutsideLength(4);
    drawn.setTickMarkPaint(Style.FRAME);
    drawn.setAxisLinePaint(Style.FRAME);
    return drawn;
  }
}
