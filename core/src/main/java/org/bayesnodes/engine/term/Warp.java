package org.bayesnodes.engine.term;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Two rising maps of a number, which both take its observed range to 0 to 1. The line is straight
 * in x or, for a long tail, in asinh((x − origin)/unit), which is as good as a logarithm far from
 * the origin. The place is the average of the line and a smooth stand-in for the rank, so that
 * curves can bend most where the rows are.
 *
 * @param reach how far the line can get beyond the range, which damps a trend; or infinite
 */
public record Warp(
    boolean bent,
    double origin,
    double unit,
    double start,
    double span,
    double middle,
    double width,
    double rankStart,
    double rankSpan,
    double reach) {
  /** The share of the rows at each end that is not of the bulk. */
  private static final double TAIL = 0.05;

  /** The log ratio of the bulk's halves that counts as skew, if it is also beyond chance. */
  private static final double SKEW = 0.5;

  /** Twice the standard error of that ratio in one normal row, rounded up. */
  private static final double CHANCE = 5;

  public static Warp straight(double min, double max) {
    double unit = max > min ? max - min : 1;
    return new Warp(false, min, unit, 0, 1, 0, 0, 0, 1, Double.POSITIVE_INFINITY);
  }

  /** For values that spread so, within a range that may be wider. */
  public static Warp of(Marginal spread, double min, double max) {
    double low = spread.quantile(TAIL);
    double median = spread.quantile(0.5);
    double high = spread.quantile(1 - TAIL);
    if (spread.distinct() < 5) {
      return straight(min, max);
    }
    if (low == median || median == high) {
      return spread.distinct() < spread.rows()
          ? of(spread.withoutRepeats(), min, max)
          : straight(min, max);
    }
    double skew = Math.log((high - median) / (median - low));
    double bulk = high - low;
    if (Math.abs(skew) > Math.max(SKEW, CHANCE / Math.sqrt(spread.rows()))) {
      // A logarithm from this origin puts the median midway between the bulk's ends.
      double near = skew > 0 ? low : high;
      double end = skew > 0 ? min : max;
      double distance = Math.abs(median - near) / Math.expm1(Math.abs(skew));
      double origin = near - Math.copySign(distance, skew);
      double unit = Math.min(distance, Math.max(Math.abs(end - origin), distance / 100));
      return ranked(true, origin, unit, spread, min, max);
    }
    boolean strays = min < low - 2 * bulk || max > high + 2 * bulk;
    return ranked(strays, strays ? median : min, strays ? bulk : max - min, spread, min, max);
  }

  private static Warp ranked(
      boolean bent, double origin, double unit, Marginal spread, double min, double max) {
    double start = stretched(bent, (min - origin) / unit);
    double span = stretched(bent, (max - origin) / unit) - start;
    Warp line = new Warp(bent, origin, unit, start, span, 0, 0, 0, 1, Double.POSITIVE_INFINITY);
    double middle = line.line(spread.quantile(0.5));
    double width = 0.7 * (line.line(spread.quantile(1 - TAIL)) - line.line(spread.quantile(TAIL)));
    double first = rank(-middle / width);
    return new Warp(
        bent,
        origin,
        unit,
        start,
        span,
        middle,
        width,
        first,
        rank((1 - middle) / width) - first,
        line.reach);
  }

  private static double stretched(boolean bent, double t) {
    double size = Math.min(Math.abs(t), 1e150);
    return bent ? Math.copySign(Math.log(size + Math.sqrt(1 + size * size)), t) : t;
  }

  private static double rank(double z) {
    return z / Math.sqrt(1 + z * z);
  }

  public Warp reaching(double other) {
    return new Warp(bent, origin, unit, start, span, middle, width, rankStart, rankSpan, other);
  }

  public double line(double x) {
    double t = (stretched(bent, (x - origin) / unit) - start) / span;
    if ((t >= 0 && t <= 1) || reach == Double.POSITIVE_INFINITY) {
      return t;
    }
    return t > 1 ? 1 + Wandering.carried(t - 1, reach) : -Wandering.carried(-t, reach);
  }

  public double place(double line) {
    return width > 0 ? (line + (rank((line - middle) / width) - rankStart) / rankSpan) / 2 : line;
  }

  void write(DataOutput out) throws IOException {
    out.writeBoolean(bent);
    Numbers.write(out, origin, unit, start, span, middle, width, rankStart, rankSpan, reach);
  }

  static Warp read(DataInput in) throws IOException {
    boolean bent = in.readBoolean();
    double[] v = Numbers.read(in);
    return new Warp(bent, v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8]);
  }
}
