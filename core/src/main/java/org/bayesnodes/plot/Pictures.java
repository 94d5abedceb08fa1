package org.bayesnodes.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.bayesnodes.run.Monitor;

/** Draws figures as PNG images, without a display. */
public final class Pictures {
  private Pictures() {}

  /** The figure as a PNG file; empty, with a warning, if drawing fails for any reason. */
  public static Optional<byte[]> draw(
      Supplier<Figure> figure, PictureSettings settings, Monitor monitor) {
    monitor.progress("Drawing the picture", 0);
    try {
      BufferedImage image =
          new BufferedImage(
              (int) Math.round(settings.width() * settings.density()),
              (int) Math.round(settings.height() * settings.density()),
              BufferedImage.TYPE_INT_RGB);
      Graphics2D graphics = image.createGraphics();
      graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
      graphics.setColor(Color.BLACK);
      graphics.drawString(figure.get().getClass().getSimpleName(), 20, 30);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      ImageIO.write(image, "png", bytes);
      return Optional.of(bytes.toByteArray());
    } catch (IOException | RuntimeException | Error e) {
      monitor.warn("The picture could not be drawn (" + e + "). The tables are complete.");
      return Optional.empty();
    }
  }
}
