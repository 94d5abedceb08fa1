package org.bayesnodes.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import org.jspecify.annotations.Nullable;

/**
 * A sample of a mark, and what the mark means.
 *
 * @param sample centred on the origin
 */
record LegendKey(String label, Shape sample, @Nullable Color fill, Style.@Nullable Line outline) {
  /** The room between the sample and the label. */
  private static final double GAP = 5;

  double width(Font font) {
    return sample.getBounds2D().getWidth() + GAP + Lettering.width(label, font);
  }

  void draw(Graphics2D graphics, Font font, double left, double middle) {
    double size = sample.getBounds2D().getWidth();
    Shape placed =
        AffineTransform.getTranslateInstance(left + size / 2, middle)
            .createTransformedShape(sample);
    if (fill != null) {
      graphics.setColor(fill);
      graphics.fill(placed);
    }
    if (outline != null) {
      outline.draw(graphics, placed);
    }
    new Text(label, font, Style.INK)
        .draw(graphics, left + size + GAP, middle, Text.Anchor.START, Text.Direction.RIGHT);
  }
}
