package org.bayesnodes.plot;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes an image as a PNG file. */
final class Png {
  /** Deflate level 2. Compression is most of the time that a picture takes. */
  private static final float QUALITY = 0.75f;

  private Png() {}

  static byte[] encode(BufferedImage image, CancelCheck cancel) throws IOException {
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
