package org.bayesnodes.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;

/** One line of text, ready to be drawn. */
record Text(String words, Font font, Color colour) {
  /** The middle of a digit or a capital lies this share of the font's size above the baseline. */
  private static final double MIDDLE = 0.35;

  /** The point of the text that is put in a given place. */
  enum Anchor {
    START,
    CENTRE,
    END
  }

  /** The way in which the text runs. */
  enum Direction {
    UP(-1),
    RIGHT(0),
    DOWN(1);

    final int quarterTurns;

    Direction(int quarterTurns) {
      this.quarterTurns = quarterTurns;
    }
  }

  void draw(Graphics2D graphics, double left, double baseline) {
    if (!words.isEmpty()) {
      graphics.setFont(font);
      graphics.setColor(colour);
      graphics.drawString(words, (float) left, (float) baseline);
    }
  }

  /** Draws it with the anchor, at half the letters' height, on the point (x, y). */
  void draw(Graphics2D graphics, double x, double y, Anchor anchor, Direction direction) {
    double before =
        switch (anchor) {
          case START -> 0;
          case CENTRE -> Lettering.width(words, font) / 2;
          case END -> Lettering.width(words, font);
        };
    AffineTransform back = AffineTransform.getQuadrantRotateInstance(-direction.quarterTurns);
    Point2D at = back.transform(new Point2D.Double(x, y), null);
    AffineTransform unturned = graphics.getTransform();
    graphics.transform(AffineTransform.getQuadrantRotateInstance(direction.quarterTurns));
    draw(graphics, at.getX() - before, at.getY() + MIDDLE * font.getSize());
    graphics.setTransform(unturned);
  }
}
