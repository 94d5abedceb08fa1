package org.bayesnodes.plot;

import java.util.function.IntToDoubleFunction;
import org.bayesnodes.distribution.StudentT;

/**
 * A bell-shaped distribution as a column of pixels sees it.
 *
 * <p>Sampling the density at pixel centres breaks a thin band into beads. Instead it is averaged
 * over a soft pixel, which on a steep part reaches as far up and down as the mean moves across the
 * column. That adds the pixel's variance to the band's. The peak keeps its true height, so a thin
 * band is one even line in the colour of its density, however steep.
 */
final class Ridge {
  /** The soft pixel's standard deviation, in pixels: the least at which a line looks even. */
  private static final double BLUR = 0.7;

  private static final int STEPS = 4096;

  /** The shade of the density relative to its peak, at t = u / (1 − u) for u from 0 to 1. */
  private final double[] bell = new double[STEPS + 1];

  Ridge(StudentT noise) {
    double peak = noise.logDensity(0);
    for (int i = 0; i < STEPS; i++) {
      bell[i] = ColourScale.shade(Math.exp(noise.logDensity((double) i / (STEPS - i)) - peak));
    }
  }

  /** The height that the soft pixel covers, in rows, where the mean moves by so many. */
  static double blur(double rise) {
    return BLUR * Math.hypot(1, rise);
  }

  /**
   * All lengths are in rows.
   *
   * @param mean measured from the bottom edge of the panel
   * @param rise how far the mean moves within the column
   * @param peak the highest density, relative to the top of the colour scale
   */
  IntToDoubleFunction column(double mean, double scale, double rise, double peak) {
    double width = Math.hypot(scale, blur(rise));
    double top = ColourScale.shade(peak);
    if (!Double.isFinite(mean + width + top)) {
      return row -> 0;
    }
    return row -> {
      double distance = Math.abs(row + 0.5 - mean);
      return top * bell[(int) (STEPS * (distance / (distance + width)) + 0.5)];
    };
  }
}
