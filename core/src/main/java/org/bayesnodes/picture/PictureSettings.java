package org.bayesnodes.picture;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.run.Words;

/**
 * How a picture is drawn.
 *
 * @param width the width in pixels at density 1
 * @param height the height in pixels at density 1
 * @param density the factor on both, and on all text and lines: 2 gives the same picture, sharper
 * @param title the title; if blank, the picture has its own
 * @param palette the colours of a heat map
 * @param lines whether a heat map shows the mean and the interval as lines
 * @param order the order of the groups, where each has a row
 * @param format the kind of file
 */
public record PictureSettings(
    int width,
    int height,
    double density,
    String title,
    Palette palette,
    boolean lines,
    GroupOrder order,
    PictureFormat format) {
  public static final int LEAST_SIDE = 200;
  public static final int SIDE_LIMIT = 10_000;
  public static final long PIXEL_LIMIT = 25_000_000;
  public static final PictureSettings DEFAULT =
      new PictureSettings(800, 600, 1, "", Palette.VIRIDIS, true);

  /** A PNG file with groups in the order of their values. */
  public PictureSettings(
      int width, int height, double density, String title, Palette palette, boolean lines) {
    this(width, height, density, title, palette, lines, GroupOrder.VALUE, PictureFormat.PNG);
  }

  /** The same picture in this format. */
  public PictureSettings as(PictureFormat other) {
    return new PictureSettings(width, height, density, title, palette, lines, order, other);
  }

  public PictureSettings {
    Require.between("picture width", width, LEAST_SIDE, SIDE_LIMIT);
    Require.between("picture height", height, LEAST_SIDE, SIDE_LIMIT);
    if (!(density >= 0.5 && density <= 8)) {
      throw new InputException(
          "The pixel density must be from 0.5 to 8, but is " + Words.number(density) + ".");
    }
    double pixels = width * density * height * density;
    if (pixels > PIXEL_LIMIT) {
      throw new InputException(
          "The picture would have %s, and the limit is %s. Lower its size or pixel density."
              .formatted(Words.count((long) pixels, "pixel"), Words.count(PIXEL_LIMIT, "pixel")));
    }
  }
}
