package org.bayesnodes.picture;

import java.awt.AWTError;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;

/** Draws figures as PNG or SVG files, without a display. Any number of threads may draw at once. */
public final class Pictures {
  private Pictures() {}

  /** Turns a picture's file into a host's own kind of image. */
  @FunctionalInterface
  public interface Decoder<T> {
    T decode(byte[] file) throws IOException;
  }

  /**
   * The figure as a file. If drawing fails for any reason, the result is empty and the monitor gets
   * a warning. Only a cancellation is thrown.
   */
  public static Optional<byte[]> draw(
      Supplier<Figure> figure, PictureSettings settings, Monitor monitor) {
    return draw(figure, settings, monitor, file -> file);
  }

  /** The same, where decoding the file may fail too, and must not cost the host its tables. */
  public static <T> Optional<T> draw(
      Supplier<Figure> figure, PictureSettings settings, Monitor monitor, Decoder<T> decoder) {
    CancelCheck cancel = new CancelCheck(monitor);
    try {
      cancel.check();
      return Optional.of(decoder.decode(file(figure.get(), settings, cancel, monitor)));
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | Error e) {
      // Java reports missing fonts and graphics libraries as errors of several kinds.
      cancel.throwIfCancelled();
      monitor.warn("The picture could not be drawn, but the tables are complete. " + explain(e));
      return Optional.empty();
    }
  }

  private static byte[] file(
      Figure figure, PictureSettings settings, CancelCheck cancel, Monitor monitor)
      throws IOException {
    Page page = Page.of(settings);
    Chart chart = Chart.of(figure, settings, page, cancel);
    Lettering lettering = Lettering.covering(chart.text(), cancel);
    boolean png = settings.format() == PictureFormat.PNG;
    Canvas canvas = png ? new PngCanvas(page, cancel) : new SvgCanvas(page, cancel);
    new PageLayout(canvas, page, lettering, cancel).draw(chart);
    if (!lettering.covers(chart.text())) {
      monitor.warn(
          "No installed font has all the characters in the picture's labels, so some show as boxes"
              + " or are cramped. Install a font for their script, such as one of the Noto family.");
    }
    return canvas.finish();
  }

  private static String explain(Throwable failure) {
    if (failure instanceof InputException) {
      return String.valueOf(failure.getMessage());
    }
    Throwable cause = rootCause(failure);
    return "Cause: %s. %s".formatted(cause.toString().replaceFirst("\\.$", ""), remedy(cause));
  }

  private static Throwable rootCause(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootCause(cause);
  }

  private static String remedy(Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      return "Lower the picture's size or pixel density, or turn it off.";
    }
    if (cause instanceof AWTError) {
      return "If DISPLAY is set but there is no display, unset it, or turn the picture off.";
    }
    return Lettering.works()
        ? "This is a fault in Bayes Nodes: please report it. Until then, turn the picture off."
        : "Java can load no font here: install fontconfig and a font, or turn the picture off.";
  }
}
