package org.bayesnodes.plot;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;

/** Draws a PNG file. */
final class PngCanvas implements Canvas {
  private final BufferedImage image;
  private final Graphics2D graphics;
  private final CancelCheck cancel;

  PngCanvas(Page page, CancelCheck cancel) {
    this.cancel = cancel;
    image =
        new BufferedImage(
            page.pixels(page.width()), page.pixels(page.height()), BufferedImage.TYPE_INT_RGB);
    graphics = image.createGraphics();
    graphics.scale(page.scale(), page.scale());
  }

  @Override
  public Graphics2D graphics() {
    return graphics;
  }

  @Override
  public void heatMap(Rectangle2D area, HeatMap map, ColourScale colours) {
    AffineTransform layout = graphics.getTransform();
    Rectangle pixels = layout.createTransformedShape(area).getBounds();
    graphics.setTransform(new AffineTransform());
    map.paint(graphics, pixels, colours, cancel);
    graphics.setTransform(layout);
  }

  @Override
  public byte[] finish() throws IOException {
    graphics.dispose();
    return Png.encode(image, cancel);
  }
}
