package org.bayesnodes.picture;

import java.util.List;

/** The threshold on an axis of estimates, which is NaN where there is none. */
final class Threshold {
  private Threshold() {}

  /** Adds it to the legend or, where it lies outside the picture, to the caption. */
  static void explain(double value, boolean inView, List<LegendKey> legend, List<String> caption) {
    if (inView) {
      legend.add(Style.THRESHOLD.key("Threshold " + Numerals.brief(value)));
    } else if (!Double.isNaN(value)) {
      caption.add("The threshold, " + Numerals.brief(value) + ", lies outside the range shown.");
    }
  }

  static void mark(double position, Pen pen) {
    if (!Double.isNaN(position)) {
      pen.upright(position, Style.THRESHOLD);
    }
  }
}
