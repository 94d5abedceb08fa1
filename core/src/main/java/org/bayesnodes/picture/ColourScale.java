package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.bayesnodes.base.value.Range;

/** A palette's colours for the shades from 0 to 1, and the marks that show up on them. */
final class ColourScale {
  static final Style.Dot OBSERVATION = new Style.Dot(Color.WHITE, Style.INK, 7.5);

  private static final int LEVELS = 256;

  private final int[] table = new int[LEVELS];
  private final Style.Line mean;
  private final Style.Line bound;
  private final Color hatching;

  ColourScale(Palette palette) {
    int[] stops = stops(palette);
    for (int level = 0; level < LEVELS; level++) {
      double at = (stops.length - 1.0) * level / (LEVELS - 1);
      int below = Math.min((int) at, stops.length - 2);
      for (int shift = 0; shift < 24; shift += 8) {
        int from = (stops[below] >> shift) & 0xff;
        int to = (stops[below + 1] >> shift) & 0xff;
        table[level] |= (int) Math.round(from + (at - below) * (to - from)) << shift;
      }
    }
    mean = new Style.Line(Style.faded(Style.INK, 0.85), Style.solid(1.3f));
    Color light = palette == Palette.COOL_WARM ? Style.INK : Color.WHITE;
    hatching = Style.faded(light, 0.3);
    bound = new Style.Line(Style.faded(light, 0.85), Style.dashed(1.1f, 5, 4));
  }

  /** Evenly spaced colours of Moreland's cool-warm, a glowing black body, and viridis. */
  private static int[] stops(Palette palette) {
    return switch (palette) {
      case COOL_WARM ->
          new int[] {
            0x3b4cc0, 0x5977e3, 0x7b9ff9, 0x9ebeff, 0xc0d4f5, 0xdddcdc, 0xf2cbb7, 0xf7ac8e,
            0xee8468, 0xd65244, 0xb40426
          };
      case HEAT -> new int[] {0x0a0404, 0x54100c, 0xa32015, 0xdd5510, 0xf49a1a, 0xfad651, 0xfffce0};
      case VIRIDIS ->
          new int[] {
            0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884, 0x44bf70,
            0x7ad151, 0xbddf26, 0xfde725
          };
    };
  }

  /** The shade for a fraction of the highest density. The root keeps wide, low parts visible. */
  static double shade(double fraction) {
    return Math.sqrt(fraction);
  }

  int rgb(double shade) {
    return table[Math.min(LEVELS - 1, (int) (shade * LEVELS))];
  }

  /** The colour bar for densities from 0 to the highest. */
  Chart.Panel bar(String label, double highest) {
    return new Chart.Panel(
        "",
        Axis.rows("", List.of()),
        Axis.linear(label, new Range(0, highest)),
        pen -> pen.heatMap((from, to, rows) -> row -> shade((row + 0.5) / rows), this));
  }

  /**
   * Draws the mean and the interval's ends, except where the band is so thin that they would hide
   * it. Where there is no interval, the mean is all that there is to see.
   */
  void lines(
      Pen pen,
      double[] xs,
      IntToDoubleFunction middle,
      IntToDoubleFunction lower,
      IntToDoubleFunction upper) {
    boolean[] roomy = new boolean[xs.length];
    for (int i = 0; i < xs.length; i++) {
      int next = Math.max(1, i);
      double rise =
          Double.isNaN(xs[next] - xs[next - 1])
              ? 0
              : (middle.applyAsDouble(next) - middle.applyAsDouble(next - 1)) / pen.unitY();
      double height = (upper.applyAsDouble(i) - lower.applyAsDouble(i)) / pen.unitY();
      roomy[i] = height > 9 * Math.hypot(1, rise);
    }
    pen.line(xs, i -> roomy[i] ? middle.applyAsDouble(i) : Double.NaN, mean);
    pen.line(xs, i -> roomy[i] ? lower.applyAsDouble(i) : Double.NaN, bound);
    pen.line(xs, i -> roomy[i] ? upper.applyAsDouble(i) : Double.NaN, bound);
  }

  /** The colour that marks what lies beyond the data. */
  Color hatching() {
    return hatching;
  }

  /** The legend of a heat map. A light line needs a dark key, on the white page. */
  List<LegendKey> legend(boolean observations, boolean lines, boolean unobserved, double level) {
    List<LegendKey> legend = new ArrayList<>();
    if (observations) {
      legend.add(OBSERVATION.key("Observations"));
    }
    if (lines) {
      legend.add(mean.key("Mean"));
      legend.add(
          new Style.Line(Style.MUTED, bound.stroke())
              .key(Numerals.percent(level) + " of new observations"));
    }
    if (unobserved) {
      legend.add(Unobserved.key());
    }
    return legend;
  }
}
