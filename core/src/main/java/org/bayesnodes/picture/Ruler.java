package org.bayesnodes.picture;

import static java.awt.RenderingHints.KEY_STROKE_CONTROL;
import static java.awt.RenderingHints.VALUE_STROKE_NORMALIZE;
import static java.awt.RenderingHints.VALUE_STROKE_PURE;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.picture.Text.Anchor;
import org.bayesnodes.picture.Text.Direction;

/**
 * An axis of known length with its ticks chosen.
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

  private static final double TICK_LENGTH = 4;

  /** The distance from an axis to the near end of a label that runs across it. */
  private static final double TO_LABEL = TICK_LENGTH + 3;

  private static final Style.Line GRID = new Style.Line(Style.GRID, Style.solid(1));
  private static final Style.Line EDGE = new Style.Line(Style.FRAME, Style.solid(0.5f));

  /** The room along an axis for a line of text that runs across it. */
  private static final double LINE = 13;

  /** Where an upright axis stands. */
  enum Side {
    LEFT,
    RIGHT
  }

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
  static void draw(Graphics2D graphics, Rectangle2D area, Ruler x, Ruler y, Side ySide) {
    // On whole pixels, thin straight lines stay sharp.
    graphics.setRenderingHint(KEY_STROKE_CONTROL, VALUE_STROKE_NORMALIZE);
    for (Ticks.Tick tick : x.ticks) {
      double at = x.left(tick, area);
      GRID.draw(graphics, new Line2D.Double(at, area.getMinY(), at, area.getMaxY()));
    }
    for (Ticks.Tick tick : y.ticks) {
      double at = y.top(tick, area);
      GRID.draw(graphics, new Line2D.Double(area.getMinX(), at, area.getMaxX(), at));
    }
    x.drawBelow(graphics, area);
    y.drawBeside(graphics, area, ySide);
    graphics.setRenderingHint(KEY_STROKE_CONTROL, VALUE_STROKE_PURE);
  }

  private void drawBelow(Graphics2D graphics, Rectangle2D area) {
    double edge = area.getMaxY();
    EDGE.draw(graphics, new Line2D.Double(area.getMinX(), edge, area.getMaxX(), edge));
    for (Ticks.Tick tick : ticks) {
      double at = left(tick, area);
      EDGE.draw(graphics, new Line2D.Double(at, edge, at, edge + TICK_LENGTH));
      if (turned) {
        text(tick).draw(graphics, at, edge + TO_LABEL, Anchor.END, Direction.UP);
      } else {
        double middle = edge + (TICK_LENGTH + TICK_ROW) / 2;
        text(tick).draw(graphics, at, middle, Anchor.CENTRE, Direction.RIGHT);
      }
    }
    double middle = edge + (turned ? tickWidth + TICK_GAP : TICK_ROW) + LABEL_ROW / 2 - 1;
    name().draw(graphics, area.getCenterX(), middle, Anchor.CENTRE, Direction.RIGHT);
  }

  private void drawBeside(Graphics2D graphics, Rectangle2D area, Side side) {
    boolean onLeft = side == Side.LEFT;
    double edge = onLeft ? area.getMinX() : area.getMaxX();
    int outwards = onLeft ? -1 : 1;
    EDGE.draw(graphics, new Line2D.Double(edge, area.getMinY(), edge, area.getMaxY()));
    Anchor anchor = onLeft ? Anchor.END : Anchor.START;
    for (Ticks.Tick tick : ticks) {
      double at = top(tick, area);
      EDGE.draw(graphics, new Line2D.Double(edge, at, edge + outwards * TICK_LENGTH, at));
      text(tick).draw(graphics, edge + outwards * TO_LABEL, at, anchor, Direction.RIGHT);
    }
    double middle = edge + outwards * (tickWidth + TICK_GAP + LABEL_ROW / 2);
    Direction direction = onLeft ? Direction.UP : Direction.DOWN;
    name().draw(graphics, middle, area.getCenterY(), Anchor.CENTRE, direction);
  }

  private double left(Ticks.Tick tick, Rectangle2D area) {
    return area.getMinX() + axis.fraction(tick.value()) * area.getWidth();
  }

  private double top(Ticks.Tick tick, Rectangle2D area) {
    return area.getMaxY() - axis.fraction(tick.value()) * area.getHeight();
  }

  private Text text(Ticks.Tick tick) {
    return new Text(tick.label(), lettering.small(), Style.MUTED);
  }

  private Text name() {
    return new Text(label, lettering.label(), Style.INK);
  }
}
