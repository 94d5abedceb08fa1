package org.bayesnodes.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The colours and lines that all pictures share. They stay apart for colour-blind readers. */
final class Style {
  static final Color INK = new Color(0x22272e);
  static final Color MUTED = new Color(0x57606a);
  static final Color FRAME = new Color(0x8c959f);
  static final Color GRID = new Color(0xebedf0);
  static final Color BLUE = new Color(0x0b5cad);
  static final Color MID_BLUE = new Color(0x9dc3e9);
  static final Color PALE_BLUE = new Color(0xdbe9f7);
  static final Color ORANGE = new Color(0xe08200);
  static final Color RED = new Color(0xb3213a);

  static final Color HATCHING = faded(FRAME, 0.35);

  static final Line HAIR = new Line(FRAME, solid(1));
  static final Line MEAN = new Line(BLUE, solid(2.5f));
  static final Line THRESHOLD = new Line(RED, dashed(1.5f, 3, 3));

  /** The sample of an area in a legend. */
  static final Rectangle2D SWATCH = new Rectangle2D.Double(-8, -5, 16, 10);

  private Style() {}

  /** A way to draw a line. */
  record Line(Color colour, Stroke stroke) {
    LegendKey key(String label) {
      return new LegendKey(label, new Line2D.Double(-10, 0, 10, 0), null, this);
    }

    void draw(Graphics2D graphics, Shape shape) {
      graphics.setColor(colour);
      graphics.setStroke(stroke);
      graphics.draw(shape);
    }
  }

  /** A way to draw a point: a disc with a rim. */
  record Dot(Color fill, Color rim, double diameter) {
    static final Stroke RIM = solid(1.1f);

    Shape at(double x, double y) {
      return new Ellipse2D.Double(x - diameter / 2, y - diameter / 2, diameter, diameter);
    }

    LegendKey key(String label) {
      return new LegendKey(label, at(0, 0), fill, new Line(rim, RIM));
    }

    /** Smaller and fainter the more there are, so that a crowd shows its density. */
    Dot forCrowd(int count, double area) {
      double alone = diameter * Math.max(0.65, Math.min(1, Math.pow(area / 1e5, 0.2)));
      double share = 0.28 * Math.sqrt(area / count);
      return share > 4.5
          ? new Dot(fill, rim, Math.min(alone, share + 1))
          : new Dot(faded(fill, 0.5), faded(rim, 0), Math.max(2.2, share));
    }
  }

  static LegendKey areaKey(String label, Color colour) {
    return new LegendKey(label, SWATCH, colour, null);
  }

  /** Thin diagonal stripes across a rectangle, so far apart. */
  static Shape hatching(Rectangle2D area, double spacing) {
    Path2D lines = new Path2D.Double();
    double height = area.getHeight();
    for (double start = -height + spacing / 2; start < area.getWidth(); start += spacing) {
      double from = Math.max(0, start);
      double to = Math.min(area.getWidth(), start + height);
      lines.moveTo(area.getX() + from, area.getMaxY() - (from - start));
      lines.lineTo(area.getX() + to, area.getMaxY() - (to - start));
    }
    return solid(0.8f).createStrokedShape(lines);
  }

  static Stroke solid(float width) {
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
  }

  static Stroke dashed(float width, float... pattern) {
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
  }

  static Color faded(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }
}
