package org.bayesnodes.engine.format2;

import java.io.IOException;
import java.util.function.DoubleFunction;
import org.bayesnodes.math.algebra.Vectors;

/**
 * The curve's variance, ‖Σ L(x)‖² + Σ d(x) over its effects. At the ends and the middle of each
 * cell of its axis, an effect has a variance d of its own and loadings L on shared factors.
 */
final class VarianceTable {
  /** A line has this many cells beyond each end of the rows. */
  private static final int BEYOND = 6;

  /**
   * Where a value lies.
   *
   * @param node the first of three
   * @param along from 0 at that node to 1 at the third
   * @param growth a factor on the effect's SD
   */
  private record Place(int node, double along, double growth) {}

  private record Axis(int nodes, DoubleFunction<Place> place) {}

  private final int factors;
  private final int[] variables;
  private final Axis[] axes;

  /** For each axis, node after node: d, and then the loadings. */
  private final float[][] tables;

  VarianceTable(Bytes in) throws IOException {
    axes = new Axis[in.readUnsignedByte()];
    factors = in.readUnsignedByte();
    variables = new int[axes.length];
    tables = new float[axes.length][];
    for (int j = 0; j < axes.length; j++) {
      int letter = in.readByte();
      variables[j] = in.readUnsignedByte();
      double[] v = in.readNumbers();
      axes[j] =
          switch (letter) {
            case 'L' -> levels((int) v[0]);
            case 'C' -> cycle(v[0], v[1], (int) v[2]);
            case 'N' -> new Axis(2 * v.length - 1, x -> onLine(v, x));
            default -> throw new IOException("Unknown kind of axis: " + letter);
          };
      Bytes.check(axes[j].nodes > 0 && axes[j].nodes <= in.available() / (factors + 1));
      tables[j] = new float[axes[j].nodes * (factors + 1)];
      for (int e = 0; e < tables[j].length; e++) {
        tables[j][e] = in.readFloat();
      }
    }
  }

  /** A node for each level, after one for those that were not seen. */
  private static Axis levels(int levels) {
    int nodes = Math.max(3, levels + 1);
    return new Axis(
        nodes,
        code -> {
          int node = code >= 0 && code < levels ? (int) code + 1 : 0;
          int first = Math.min(node, nodes - 3);
          return new Place(first, (node - first) / 2.0, 1);
        });
  }

  private static Axis cycle(double origin, double period, int cells) {
    return new Axis(
        2 * cells + 1,
        x -> {
          double periods = (x - origin) / period;
          double along = (periods - Math.floor(periods)) * cells;
          int cell = Math.min(cells - 1, (int) along);
          return new Place(2 * cell, along - cell, 1);
        });
  }

  /** Past the outermost edges, the SD grows evenly. */
  private static Place onLine(double[] edges, double x) {
    int cell = Knots.cell(edges, x);
    double length = edges[cell + 1] - edges[cell];
    double t = length > 0 ? (x - edges[cell]) / length : 0;
    double end = edges[t < 0 ? BEYOND : edges.length - 1 - BEYOND];
    double growth = t < 0 || t > 1 ? (x - end) / (edges[t < 0 ? cell : cell + 1] - end) : 1;
    return new Place(2 * cell, Math.max(0, Math.min(1, t)), growth);
  }

  double at(double[] x) {
    double[] loadings = new double[factors];
    double sum = 0;
    for (int j = 0; j < axes.length; j++) {
      float[] table = tables[j];
      Place place = axes[j].place.apply(x[variables[j]]);
      int stride = factors + 1;
      int at = stride * place.node;
      // A parabola through very unequal variances can dip below zero.
      double least = Math.min(table[at], Math.min(table[at + stride], table[at + 2 * stride])) / 2;
      sum += place.growth * place.growth * Math.max(parabola(table, at, place.along), least);
      for (int f = 0; f < factors; f++) {
        loadings[f] += place.growth * parabola(table, at + 1 + f, place.along);
      }
    }
    return sum + Vectors.dot(loadings, loadings, factors);
  }

  private double parabola(float[] table, int first, double t) {
    return (1 - t) * (1 - 2 * t) * table[first]
        + 4 * t * (1 - t) * table[first + factors + 1]
        + t * (2 * t - 1) * table[first + 2 * (factors + 1)];
  }
}
