package org.bayesnodes.distribution;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** {@link StudentT#halfWidth} at one level, computed once for each number of degrees of freedom. */
public final class HalfWidths {
  private final double level;
  private final Map<Double, Double> known = new ConcurrentHashMap<>();

  public HalfWidths(double level) {
    this.level = level;
  }

  public double of(StudentT noise) {
    // computeIfAbsent may lock even where the value is there.
    Double width = known.get(noise.freedom());
    return width != null
        ? width
        : known.computeIfAbsent(noise.freedom(), unused -> noise.halfWidth(level));
  }
}
