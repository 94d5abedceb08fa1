package org.bayesnodes.picture;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.IntToDoubleFunction;

/** A shade for every pixel of a panel, column by column. */
@FunctionalInterface
interface HeatMap {
  /** The rows that are coloured at a time, which bounds the memory and the wait for Cancel. */
  int STRIP = 32;

  /**
   * One column of pixels.
   *
   * @param from where the column begins, as a fraction of the panel's width
   * @param to where it ends
   * @return the shade, from 0 to 1, of each of its rows, counted from the bottom
   */
  IntToDoubleFunction column(double from, double to, int rows);

  default void paint(
      Graphics2D graphics, Rectangle pixels, ColourScale colours, CancelCheck cancel) {
    int width = pixels.width;
    IntToDoubleFunction[] columns = new IntToDoubleFunction[width];
    for (int i = 0; i < width; i++) {
      if (i % STRIP == 0) {
        cancel.check();
      }
      columns[i] = column((double) i / width, (i + 1.0) / width, pixels.height);
    }
    BufferedImage strip = new BufferedImage(width, STRIP, BufferedImage.TYPE_INT_RGB);
    int[] rgb = ((DataBufferInt) strip.getRaster().getDataBuffer()).getData();
    for (int top = 0; top < pixels.height; top += STRIP) {
      cancel.check();
      int rows = Math.min(STRIP, pixels.height - top);
      for (int i = 0; i < width; i++) {
        IntToDoubleFunction column = columns[i];
        for (int row = 0; row < rows; row++) {
          rgb[row * width + i] = colours.rgb(column.applyAsDouble(pixels.height - 1 - top - row));
        }
      }
      graphics.drawImage(strip.getSubimage(0, 0, width, rows), pixels.x, pixels.y + top, null);
    }
  }
}
