package org.bayesnodes.cli;

import org.bayesnodes.picture.GroupOrder;
import org.bayesnodes.picture.Palette;
import org.bayesnodes.picture.PictureFormat;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for the picture. */
class PictureOptions {
  @Option(names = "--no-plot", description = "Draw no picture.")
  boolean off;

  @Option(
      names = "--format",
      paramLabel = "png|svg",
      description = "The picture's format, which gives plot.png or plot.svg. Default: png.")
  PictureFormat format = PictureSettings.DEFAULT.format();

  @Option(names = "--title", paramLabel = "TEXT", description = "The picture's title.")
  String title = PictureSettings.DEFAULT.title();

  @Option(
      names = "--width",
      paramLabel = "PIXELS",
      description = "The picture's width. Default: ${DEFAULT-VALUE}.")
  int width = PictureSettings.DEFAULT.width();

  @Option(
      names = "--height",
      paramLabel = "PIXELS",
      description = "The picture's height. Default: ${DEFAULT-VALUE}.")
  int height = PictureSettings.DEFAULT.height();

  @Option(
      names = "--pixel-density",
      paramLabel = "FACTOR",
      description = "2 gives the same picture, twice as sharp. Default: 1.")
  double density = PictureSettings.DEFAULT.density();

  /** The settings of a picture that is no heat map; null if it is turned off. */
  @Nullable PictureSettings settings(Flags flags) {
    return settings(flags, PictureSettings.DEFAULT.palette(), PictureSettings.DEFAULT.lines());
  }

  /** The settings; null if the picture is turned off. */
  @Nullable PictureSettings settings(Flags flags, Palette palette, boolean lines) {
    flags.onlyIf(
        !off,
        "without --no-plot",
        "--format",
        "--group-order",
        "--title",
        "--width",
        "--height",
        "--pixel-density",
        "--palette",
        "--no-lines");
    return off
        ? null
        : new PictureSettings(width, height, density, title, palette, lines, order(), format);
  }

  /** Only a picture with a row for each group offers a choice. */
  GroupOrder order() {
    return PictureSettings.DEFAULT.order();
  }
}
