package org.bayesnodes.plot;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes an opaque image as a PNG file. ImageIO gives the same size, but copies each sample several
 * times: 800 × 600 pixels take it 6.5 ms against 2.7, of about 14 for the whole picture.
 */
final class Png {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final byte BITS_PER_SAMPLE = 8;
  private static final byte TRUE_COLOUR = 2;
  private static final int DEFLATE_LEVEL = 2;

  private Png() {}

  /** The image must be of {@link BufferedImage#TYPE_INT_RGB}. */
  static byte[] encode(BufferedImage image, CancelCheck cancel) throws IOException {
    // The header's last three bytes stay 0: deflate, the standard filters, and no interlacing.
    ByteBuffer header = ByteBuffer.allocate(13).putInt(image.getWidth()).putInt(image.getHeight());
    header.put(BITS_PER_SAMPLE).put(TRUE_COLOUR);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream file = new DataOutputStream(bytes);
    file.writeLong(SIGNATURE);
    chunk(file, "IHDR", header.array());
    chunk(file, "IDAT", compressed(image, cancel));
    chunk(file, "IEND", new byte[0]);
    return bytes.toByteArray();
  }

  private static byte[] compressed(BufferedImage image, CancelCheck cancel) throws IOException {
    int[] pixels = new int[image.getWidth()];
    byte[] line = new byte[1 + 3 * pixels.length]; // Its first byte, 0, says "not filtered".
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(DEFLATE_LEVEL);
    try (DeflaterOutputStream lines = new DeflaterOutputStream(bytes, deflater, 1 << 16)) {
      for (int y = 0; y < image.getHeight(); y++) {
        cancel.check();
        image.getRaster().getDataElements(0, y, pixels.length, 1, pixels);
        for (int x = 0; x < pixels.length; x++) {
          line[1 + 3 * x] = (byte) (pixels[x] >> 16);
          line[2 + 3 * x] = (byte) (pixels[x] >> 8);
          line[3 + 3 * x] = (byte) pixels[x];
        }
        lines.write(line);
      }
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  private static void chunk(DataOutputStream file, String type, byte[] data) throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    CRC32 checksum = new CRC32();
    checksum.update(name);
    checksum.update(data);
    file.writeInt(data.length);
    file.write(name);
    file.write(data);
    file.writeInt((int) checksum.getValue());
  }
}
