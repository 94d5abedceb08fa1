package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A rising map from x to u, on which the rows lie more evenly and span 0 to 1.
 *
 * <p>With t = (x − origin)/unit, a skewed predictor gets log(1 + t), continued as t below 0. The
 * origin is then the crowded end, and the unit is negative where that is the upper one. Stray
 * values beyond the fences are drawn in by a second logarithm.
 */
public record Warp(
    double origin,
    double unit,
    boolean skewed,
    double lowFence,
    double highFence,
    double start,
    double span) {
  /** The share of the rows at each end that does not count as the bulk. */
  private static final double TAIL = 0.0503;

  /** A value is stray if it lies this many widths of the bulk outside it. */
  private static final double FENCE = 1.003;

  /** The log ratio of the bulk's halves must exceed this, and what chance gives. */
  private static final double LEAST_SKEW = 0.5;

  private static final double CHANCE_SKEW = 5;

  /** The straight map of a range to 0 to 1. */
  public static Warp straight(double min, double max) {
    return new Warp(
        min, max - min, false, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0, 1);
  }

  static Warp of(Spread spread) {
    double min = spread.min();
    double max = spread.max();
    double low = spread.quantile(TAIL);
    double median = spread.quantile(0.5001);
    double high = spread.quantile(1 - TAIL);
    if (low == median || median == high) {
      // Most rows share one value, so the distinct values stand in for the rows.
      return spread.distinct() < spread.rows() && spread.distinct() > 3
          ? of(spread.withoutRepeats())
          : straight(min, max);
    }
    double skew = Math.log((high - median) / (median - low));
    Warp warp = straight(min, max);
    if (Math.abs(skew) > Math.max(LEAST_SKEW, CHANCE_SKEW / Math.sqrt(spread.rows()))) {
      double end = skew > 0 ? min : max;
      double near = skew > 0 ? low : high;
      double shift =
          Math.max(
              centringShift(near, median, skew > 0 ? high : low) - Math.abs(near - end),
              Math.min(centringShift(end, median, skew > 0 ? max : min), Math.abs(median - end)));
      warp = new Warp(end, Math.copySign(shift, skew), true, warp.lowFence, warp.highFence, 0, 1);
    }
    double bulk = warp.at(high) - warp.at(low);
    double lowFence = warp.at(low) - FENCE * bulk;
    double highFence = warp.at(high) + FENCE * bulk;
    if (warp.at(min) < lowFence || warp.at(max) > highFence) {
      warp = new Warp(warp.origin, warp.unit, warp.skewed, lowFence, highFence, 0, 1);
    }
    return new Warp(
        warp.origin,
        warp.unit,
        warp.skewed,
        warp.lowFence,
        warp.highFence,
        warp.at(min),
        warp.at(max) - warp.at(min));
  }

  /** The c for which log(|x − near| + c) puts the median midway between near and far. */
  private static double centringShift(double near, double median, double far) {
    double ratio = (far - median) / (median - near);
    return ratio > 1 ? Math.abs(median - near) / (ratio - 1) : Double.POSITIVE_INFINITY;
  }

  public boolean isStraight() {
    return !skewed && Double.isInfinite(highFence);
  }

  public double at(double x) {
    double t = (x - origin) / unit;
    if (skewed) {
      t = Math.signum(unit) * (t > 0 ? Math.log(1 + t) : t);
    }
    if (t > highFence || t < lowFence) {
      double fence = t > highFence ? highFence : lowFence;
      double reach = (highFence - lowFence) / 30;
      t = fence + Math.copySign(reach * Math.log(1 + Math.abs(t - fence) / reach), t - fence);
    }
    return (t - start) / span;
  }

  void write(DataOutput out) throws IOException {
    out.writeBoolean(skewed);
    StoredNumbers.write(out, origin, unit, lowFence, highFence, start, span);
  }

  static Warp read(DataInput in) throws IOException {
    boolean skewed = in.readBoolean();
    double[] v = StoredNumbers.read(in);
    return new Warp(v[0], v[1], skewed, v[2], v[3], v[4], v[5]);
  }
}
