package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Ascending values of x that cut its range in cells. */
final class Knots {
  private final Warp warp;
  private final double[] x;
  private final double[] u;

  /** The cells with rows inside. */
  private final BitSet occupied;

  private Knots(Bytes in) throws IOException {
    warp = Warp.read(in);
    x = in.readNumbers();
    u = Arrays.stream(x).map(warp::at).toArray();
    occupied = BitSet.valueOf(in.readNBytes(x.length / 8 + 1));
  }

  /** Terms share knots, so the list collects those that have been read. */
  static Knots read(Bytes in, List<Knots> stored) throws IOException {
    int place = in.readByte();
    if (place < 0) {
      stored.add(new Knots(in));
    }
    return stored.get(place < 0 ? stored.size() - 1 : place);
  }

  /** The last cell that starts at or below the value, or else the first. Edges may repeat. */
  static int cell(double[] edges, double value) {
    int low = 0;
    for (int left = edges.length - 1; left > 1; left -= left / 2) {
      low = edges[low + left / 2] <= value ? low + left / 2 : low;
    }
    return low;
  }

  int cell(double value) {
    return cell(x, value);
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
}
