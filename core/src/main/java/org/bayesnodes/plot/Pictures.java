package org.bayesnodes.plot;

import java.awt.AWTError;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.bayesnodes.run.Monitor;

/** Draws figures as PNG images, without a display. Any number of threads may draw at once. */
public final class Pictures {
  private Pictures() {}

  /**
   * The figure as a PNG file. If drawing fails for any reason, the result is empty and the monitor
   * gets a warning. Only a cancellation is thrown.
   */
  public static Optional<byte[]> draw(
      Supplier<Figure> figure, PictureSettings settings, Monitor monitor) {
    CancelCheck cancel = new CancelCheck(monitor);
    try {
      cancel.check();
      return Optional.of(Png.encode(paint(figure.get(), settings, cancel, monitor), cancel));
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | Error e) {
      // Java reports missing fonts and graphics libraries as errors of several kinds.
      cancel.throwIfCancelled();
      monitor.warn(
          "The picture could not be drawn, but the tables are complete. Cause: %s. %s"
              .formatted(rootCause(e).toString().replaceFirst("\\.$", ""), remedy(e)));
      return Optional.empty();
    }
  }

  private static BufferedImage paint(
      Figure figure, PictureSettings settings, CancelCheck cancel, Monitor monitor) {
    Page page = Page.of(settings);
    Chart chart = Chart.of(figure, settings, page, cancel);
    Lettering lettering = Lettering.covering(chart.text(), cancel);
    BufferedImage image = page.blankImage();
    Graphics2D graphics = image.createGraphics();
    try {
      new PageLayout(graphics, page, lettering, cancel).draw(chart);
    } finally {
      graphics.dispose();
    }
    if (!lettering.covers(chart.text())) {
      monitor.warn(
          "No installed font has all the characters in the picture's labels, so some show as boxes."
              + " Install a font for their script, such as one of the Noto family.");
    }
    return image;
  }

  private static Throwable rootCause(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootCause(cause);
  }

  private static String remedy(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "Lower the picture's size or pixel density, or turn it off.";
    }
    if (failure instanceof AWTError) {
      return "If DISPLAY is set but there is no display, unset it, or turn the picture off.";
    }
    return "If this machine has no fonts, install fontconfig and a font, or turn the picture off.";
  }
}
