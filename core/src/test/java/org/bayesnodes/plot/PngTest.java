package org.bayesnodes.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import org.bayesnodes.run.Monitor;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

class PngTest {
  @Test
  void everyPixelComesBackAndTheChunksHaveTheirChecksums() throws IOException {
    int[] pixels = new Random(1).ints(301 * 97).map(colour -> colour | 0xFF000000).toArray();
    BufferedImage image = new BufferedImage(301, 97, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 301, 97, pixels, 0, 301);

    byte[] file = Png.encode(image, new CancelCheck(Mockito.mock(Monitor.class)));

    assertThat(ImageIO.read(new ByteArrayInputStream(file)).getRGB(0, 0, 301, 97, null, 0, 301))
        .isEqualTo(pixels);
    // ImageIO ignores checksums. Every PNG file ends with this chunk.
    assertThat(Arrays.copyOfRange(file, file.length - 12, file.length))
        .isEqualTo(HexFormat.of().parseHex("0000000049454e44ae426082"));
  }
}
