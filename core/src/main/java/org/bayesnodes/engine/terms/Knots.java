package org.bayesnodes.engine.terms;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Two or more values of x, from the least observed to the greatest, that cut its range in cells.
 */
public final class Knots {
  /**
   * Knots keep this share of an even spacing between them, since closer ones cost digits. It is no
   * simple fraction, so that on evenly spaced values rounding decides nothing.
   */
  private static final double CLOSEST = 0.0731;

  /** In a series, the latest rows get this share of the knots, as they decide the forecast. */
  private static final double RECENT = 0.5;

  private final Warp warp;
  private final double[] x;
  private final Edges edges;
  private final double[] u;

  /** The cells with rows inside. What the basis misses there, the fit has counted as noise. */
  private final BitSet occupied;

  private Knots(Warp warp, double[] x, BitSet occupied) {
    this.warp = warp;
    this.x = x;
    this.occupied = occupied;
    edges = new Edges(x);
    u = new double[x.length];
    Arrays.setAll(u, k -> warp.at(x[k]));
  }

  /** At most this many knots, evenly spread by a blend of rank and distance. */
  static Knots spread(Spread spread, Warp warp, int most) {
    return choose(spread, warp, most, 0);
  }

  /** The same, but with a knot at each of the last values. */
  static Knots recent(Spread spread, Warp warp, int most) {
    return choose(spread, warp, most, (int) (RECENT * most));
  }

  /** Knots a step apart at the end of the range, and ever further apart before that. */
  static Knots backwards(Spread spread, double step, int count) {
    double width = spread.max() - spread.min();
    int cells = count - 1;
    double first = Math.min(step / width, 1.0 / cells);
    double[] x = new double[count];
    for (int k = 0; k < cells; k++) {
      double back = first * k + (1 - first * cells) * Math.pow((double) k / cells, 4);
      x[cells - k] = spread.max() - width * back;
    }
    x[0] = spread.min();
    BitSet occupied = new BitSet();
    occupied.set(0, cells);
    return new Knots(Warp.straight(spread.min(), spread.max()), x, occupied);
  }

  private static Knots choose(Spread spread, Warp warp, int most, int recent) {
    int last = spread.distinct() - 1;
    int firstRecent = last < most ? 0 : last - recent;
    double closest = Math.min(CLOSEST / most, recent > 0 ? 0.5003 / last : 1);
    double end = last < most ? 1 : warp.at(spread.value(firstRecent));
    double[] chosen = new double[most];
    BitSet occupied = new BitSet();
    chosen[0] = spread.min();
    int count = 1;
    int step = 0;
    double previous = 0;
    for (int rank = 1; rank < last; rank++) {
      double at = warp.at(spread.value(rank));
      double blend = (at / end + (double) rank / Math.max(1, firstRecent)) / 2;
      int reached = (int) (blend * (most - recent - 1) + 1e-4);
      boolean due = rank >= firstRecent || reached > step;
      if (due && count < most - 1 && at - previous > closest && 1 - at > closest) {
        chosen[count++] = spread.value(rank);
        previous = at;
        step = reached;
      } else if (Math.min(at - previous, 1 - at) > closest) {
        occupied.set(count - 1);
      }
    }
    chosen[count++] = spread.max();
    return new Knots(warp, Arrays.copyOf(chosen, count), occupied);
  }

  public int count() {
    return x.length;
  }

  public double x(int knot) {
    return x[knot];
  }

  /**
   * The range's width or, if that is less, the width that the warp's stretch at an end suggests.
   */
  public double widthNear(double end) {
    int cell = cell(end);
    return Math.min(x[x.length - 1] - x[0], (x[cell + 1] - x[cell]) / length(cell));
  }

  /** The cell from knot k to k + 1 that holds this value, or the nearest one. */
  int cell(double value) {
    return edges.cell(value);
  }

  double length(int cell) {
    return u[cell + 1] - u[cell];
  }

  /** How far along the cell this value lies: below 0 or above 1 outside the range. */
  double fraction(int cell, double value) {
    return (warp.at(value) - u[cell]) / length(cell);
  }

  /** The variance of a unit random walk along u at this value, given its values at the knots. */
  double walkVariance(double value) {
    int cell = cell(value);
    double t = fraction(cell, value);
    return length(cell) * (t < 0 ? -t : t > 1 ? t - 1 : isOccupied(cell) ? 0 : t * (1 - t));
  }

  boolean isOccupied(int cell) {
    return occupied.get(cell);
  }

  /**
   * Writes their place among the knots already stored, and the knots themselves if they are new.
   */
  void write(DataOutput out, List<Knots> stored) throws IOException {
    int place = stored.indexOf(this);
    out.writeByte(place);
    if (place >= 0) {
      return;
    }
    stored.add(this);
    warp.write(out);
    StoredNumbers.write(out, x);
    out.write(Arrays.copyOf(occupied.toByteArray(), x.length / 8 + 1));
  }

  static Knots read(DataInput in, List<Knots> stored) throws IOException {
    int place = in.readByte();
    if (place >= 0) {
      return stored.get(place);
    }
    Warp warp = Warp.read(in);
    double[] x = StoredNumbers.read(in);
    byte[] occupied = new byte[x.length / 8 + 1];
    in.readFully(occupied);
    Knots knots = new Knots(warp, x, BitSet.valueOf(occupied));
    stored.add(knots);
    return knots;
  }
}
