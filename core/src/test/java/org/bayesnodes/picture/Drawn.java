package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.bayesnodes.base.run.Monitor;

/** A picture read back from its PNG file, with the warnings that drawing it gave. */
record Drawn(BufferedImage image, List<String> warnings) {
  static final PictureSettings NO_LINES =
      new PictureSettings(800, 600, 1, "", Palette.VIRIDIS, false);

  /** Collects warnings, and runs an action at each report of progress. */
  record Host(List<String> warnings, Runnable onProgress) implements Monitor {
    Host() {
      this(new ArrayList<>(), () -> {});
    }

    @Override
    public void warn(String message) {
      warnings.add(message);
    }

    @Override
    public void progress(String step, double fraction) {
      onProgress.run();
    }
  }

  static Drawn of(Figure figure, PictureSettings settings) {
    Host host = new Host();
    Optional<byte[]> png = Pictures.draw(() -> figure, settings, host);
    assertThat(png).as("%s", host.warnings).isPresent();
    try {
      return new Drawn(ImageIO.read(new ByteArrayInputStream(png.orElseThrow())), host.warnings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Chart chart(Figure figure) {
    return chart(figure, PictureSettings.DEFAULT);
  }

  static Chart chart(Figure figure, PictureSettings settings) {
    return Chart.of(figure, settings, Page.of(settings), new CancelCheck(new Host()));
  }

  Color at(int x, int y) {
    return new Color(image.getRGB(x, y));
  }

  /** The heat map in the middle of the picture: viridis has no grey, and all around it is grey. */
  Rectangle heatMap() {
    int x = image.getWidth() / 2;
    int y = image.getHeight() / 2;
    int left = x - run(i -> coloured(at(x - i, y))) + 1;
    int top = y - run(i -> coloured(at(x, y - i))) + 1;
    return new Rectangle(
        left, top, run(i -> coloured(at(left + i, y))), run(i -> coloured(at(x, top + i))));
  }

  private static int run(IntPredicate holds) {
    return IntStream.iterate(0, i -> i + 1).filter(holds.negate()).findFirst().orElseThrow();
  }

  private static boolean coloured(Color colour) {
    return Math.abs(colour.getRed() - colour.getGreen())
            + Math.abs(colour.getGreen() - colour.getBlue())
        > 50;
  }

  /** A pixel's place on the viridis scale, from 0 to 1. Its green rises all the way. */
  double shade(int x, int y) {
    ColourScale colours = new ColourScale(Palette.VIRIDIS);
    int green = at(x, y).getGreen();
    return run(level -> new Color(colours.rgb(level / 255.0)).getGreen() < green) / 255.0;
  }

  long count(Color colour) {
    int width = image.getWidth();
    return IntStream.of(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .filter(rgb -> rgb == colour.getRGB())
        .count();
  }

  /** The bounds of the pixels of exactly this colour, above the legend's line. */
  Rectangle extent(Color colour) {
    Rectangle bounds = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < image.getHeight() - 30; y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (image.getRGB(x, y) == colour.getRGB()) {
          bounds.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    return bounds;
  }
}
