package org.bayesnodes.picture;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.bayesnodes.math.distribution.Distribution;

/**
 * The shape of a distribution around its peak, as a column of pixels sees it.
 *
 * <p>Sampling the density at pixel centres breaks a thin band into beads. Instead it is averaged
 * over a soft pixel, which on a steep part reaches as far up and down as the mean moves across the
 * column. That adds the pixel's variance to the band's. The peak keeps its true height, so a thin
 * band is one even line in the colour of its density, however steep.
 */
final class Ridge {
  /** The soft pixel's standard deviation, in pixels: the least at which a line looks even. */
  private static final double BLUR = 0.7;

  /** The table's entries on each side of the peak. They give a bell to within one colour. */
  private static final int STEPS = 32;

  /** The distance from the peak, in scales, within which half of the entries lie. */
  private static final double NEAR = 2;

  static final Ridge NORMAL = new Ridge(t -> -t * t / 2);

  /** The shade relative to the peak's, at NEAR × u / (1 − |u|) scales for u from −1 to 1. */
  private final double[] shades = new double[2 * STEPS + 2];

  /** Where the shade falls too fast to interpolate, as it does above 0 on the log scale. */
  private final boolean[] cliffs = new boolean[2 * STEPS + 1];

  private final DoubleUnaryOperator logRelativeDensity;

  private Ridge(DoubleUnaryOperator logRelativeDensity) {
    this.logRelativeDensity = logRelativeDensity;
    for (int i = 1 - STEPS; i < STEPS; i++) {
      shades[STEPS + i] = shade(NEAR * i / (STEPS - Math.abs(i)));
    }
    for (int i = 0; i < cliffs.length; i++) {
      cliffs[i] =
          Math.max(shades[i], shades[i + 1]) > 2 * Math.min(shades[i], shades[i + 1]) + 0.03;
    }
  }

  private double shade(double scales) {
    double log = logRelativeDensity.applyAsDouble(scales);
    return Double.isNaN(log) ? 0 : ColourScale.shade(Math.exp(Math.min(log, 50)));
  }

  static Ridge of(Distribution distribution, double mode, double scale) {
    double logPeak = distribution.logDensity(mode);
    // Doubles cannot trace the shape of a band that is only a few of their steps wide.
    return scale < 100 * Math.ulp(mode)
        ? NORMAL
        : new Ridge(t -> distribution.logDensity(mode + t * scale) - logPeak);
  }

  /** The scale of any peak: the standard deviation of the normal density of the same height. */
  static double scale(double peakDensity) {
    return 1 / (Math.sqrt(2 * Math.PI) * peakDensity);
  }

  /** The height that the soft pixel covers, in rows, where the mean moves by so many. */
  static double blur(double rise) {
    return BLUR * Math.hypot(1, rise);
  }

  /**
   * All lengths are in rows.
   *
   * @param mode measured from the bottom edge of the panel
   * @param rise how far the mean moves within the column
   * @param peak the highest density, relative to the top of the colour scale
   */
  IntToDoubleFunction column(double mode, double scale, double rise, double peak) {
    double near = NEAR * Math.hypot(scale, blur(rise));
    double top = ColourScale.shade(peak);
    if (!Double.isFinite(mode + near + top)) {
      return row -> 0;
    }
    return row -> {
      double distance = row + 0.5 - mode;
      double at = STEPS + STEPS * (distance / (Math.abs(distance) + near));
      int below = (int) at;
      if (cliffs[below]) {
        return top * shade(NEAR * distance / near);
      }
      return top * (shades[below] + (at - below) * (shades[below + 1] - shades[below]));
    };
  }
}
