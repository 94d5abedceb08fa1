package org.bayesnodes.picture;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;

/** What a picture is drawn on. Everything that differs between the formats is behind it. */
interface Canvas {
  /** Draws in layout units. */
  Graphics2D graphics();

  /** Fills the area with a heat map, at the picture's own resolution. */
  void heatMap(Rectangle2D area, HeatMap map, ColourScale colours);

  /** Ends the drawing, and gives the file's content. */
  byte[] finish() throws IOException;
}
