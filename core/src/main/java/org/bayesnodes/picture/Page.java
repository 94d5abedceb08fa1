package org.bayesnodes.picture;

/**
 * A picture's size in layout units, in which all text and lines are measured.
 *
 * @param zoom the pixels in one unit, at a density of 1
 */
record Page(double width, double height, double zoom, double density) {
  /** What the title, caption, legend and an axis can take of the height. */
  private static final double TRIM = 200;

  /** A unit is a pixel at the default size. Text shrinks and grows more slowly than the picture. */
  static Page of(PictureSettings settings) {
    double size =
        Math.min(
            (double) settings.width() / PictureSettings.DEFAULT.width(),
            (double) settings.height() / PictureSettings.DEFAULT.height());
    double zoom = Math.max(0.7, Math.sqrt(size));
    return new Page(settings.width() / zoom, settings.height() / zoom, zoom, settings.density());
  }

  /** How many panels stay readable. Axis labels that end in an offset need larger ones. */
  int panelCapacity(boolean offsets) {
    int columns = (int) ((width - 80) / (offsets ? 235 : 175));
    int rows = (int) ((height - TRIM) / (offsets ? 190 : 130));
    return Math.max(1, columns) * Math.max(1, rows);
  }

  /** How many named rows stay readable. */
  int rowCapacity() {
    return (int) ((height - TRIM) / 14);
  }

  /** The pixels in one unit. */
  double scale() {
    return zoom * density;
  }

  int pixels(double units) {
    return Math.max(1, (int) Math.round(units * scale()));
  }
}
