package org.bayesnodes.picture;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.value.Range;
import org.jspecify.annotations.Nullable;

/** The stretches of an x axis beyond the data. Hatching leaves a heat map's colours true. */
record Unobserved(List<Range> stretches) {
  /** A stretch below this share of the axis is only the margin around the data. */
  private static final double LEAST = 0.03;

  static Unobserved of(Axis x, @Nullable Range observed) {
    List<Range> stretches = new ArrayList<>();
    Range shown = x.range();
    if (observed != null && x.kind() != Axis.Kind.LEVELS) {
      if (x.fraction(observed.from()) > LEAST) {
        stretches.add(new Range(shown.from(), Math.min(shown.to(), observed.from())));
      }
      if (x.fraction(observed.to()) < 1 - LEAST) {
        stretches.add(new Range(Math.max(shown.from(), observed.to()), shown.to()));
      }
    }
    return new Unobserved(stretches);
  }

  boolean exists() {
    return !stretches.isEmpty();
  }

  void mark(Pen pen, Color colour) {
    stretches.forEach(stretch -> pen.hatch(stretch, colour));
  }

  static LegendKey key() {
    return new LegendKey("Beyond the data", Style.hatching(Style.SWATCH, 5), Style.FRAME, null);
  }
}
