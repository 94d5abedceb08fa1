package org.bayesnodes.picture;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a PNG file. */
final class PngCanvas implements Canvas {
  /** Deflate level 2. Compression is most of the time that a picture takes. */
  private static final float QUALITY = 0.75f;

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
    return encode(image, cancel);
  }

  static byte[] encode(RenderedImage image, CancelCheck cancel) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    options.setCompressionQuality(QUALITY);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream output =
        new MemoryCacheImageOutputStream(bytes) {
          @Override
          public void write(byte[] buffer, int offset, int length) throws IOException {
            cancel.check();
            super.write(buffer, offset, length);
          }
        }) {
      writer.setOutput(output);
      writer.write(null, new IIOImage(image, null, null), options);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
