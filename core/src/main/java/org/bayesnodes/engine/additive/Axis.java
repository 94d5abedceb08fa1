package org.bayesnodes.engine.additive;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.bayesnodes.engine.terms.Edges;
import org.bayesnodes.engine.terms.Knots;
import org.bayesnodes.engine.terms.StoredNumbers;

/** The nodes at which one effect is tabulated, and how values between them are read. */
sealed interface Axis {
  int variable();

  int nodes();

  /** The predictor's value at a node. */
  double x(int node);

  /** Whether the node lies among the rows. */
  default boolean isInside(int node) {
    return true;
  }

  /**
   * Writes the weights of three neighbouring nodes and, fourth, a factor for the effect's SD.
   *
   * @return the first of those nodes
   */
  int locate(double x, double[] weights);

  void write(DataOutput out) throws IOException;

  static Axis read(DataInput in) throws IOException {
    int letter = in.readByte();
    int variable = in.readUnsignedByte();
    double[] numbers = StoredNumbers.read(in);
    return switch (letter) {
      case 'L' -> new Levels(variable, (int) numbers[0]);
      case 'C' -> new Cycle(variable, numbers[0], numbers[1], (int) numbers[2]);
      case 'N' -> new Line(variable, numbers);
      default -> throw new IOException("Unknown kind of axis: " + letter);
    };
  }

  private static void writeAs(DataOutput out, char letter, int variable, double... numbers)
      throws IOException {
    out.writeByte(letter);
    out.writeByte(variable);
    StoredNumbers.write(out, numbers);
  }

  /** The parabola through a cell's ends and middle, which is exact for the variance of a line. */
  private static void parabola(double t, double[] weights) {
    weights[0] = (1 - t) * (1 - 2 * t);
    weights[1] = 4 * t * (1 - t);
    weights[2] = t * (2 * t - 1);
    weights[3] = 1;
  }

  /** A node for each level, after one for the levels that were not seen. */
  record Levels(int variable, int levels) implements Axis {
    @Override
    public int nodes() {
      return Math.max(3, levels + 1);
    }

    @Override
    public double x(int node) {
      return node - 1;
    }

    @Override
    public int locate(double code, double[] weights) {
      int node = code >= 0 && code < levels ? (int) code + 1 : 0;
      int first = Math.min(node, nodes() - 3);
      parabola((node - first) / 2.0, weights);
      return first;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      writeAs(out, 'L', variable, levels);
    }
  }

  /** One period of a season, in equal cells. */
  record Cycle(int variable, double origin, double period, int cells) implements Axis {
    @Override
    public int nodes() {
      return 2 * cells + 1;
    }

    @Override
    public double x(int node) {
      return origin + period * node / (2 * cells);
    }

    @Override
    public int locate(double x, double[] weights) {
      double periods = (x - origin) / period;
      double along = (periods - Math.floor(periods)) * cells;
      int cell = Math.min(cells - 1, (int) along);
      parabola(along - cell, weights);
      return 2 * cell;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      writeAs(out, 'C', variable, origin, period, cells);
    }
  }

  /** Cells among the rows, and ever wider ones beyond them. Past those, the SD grows evenly. */
  final class Line implements Axis {
    /** How far the outer edges lie from the rows, in ranges. */
    private static final double[] BEYOND = {1.0 / 32, 1.0 / 8, 0.5, 1.5, 4, 12};

    private final int variable;
    private final double[] edges;

    private Line(int variable, double[] edges) {
      this.variable = variable;
      this.edges = edges;
    }

    static Line around(int variable, Knots landmarks) {
      int knots = landmarks.count();
      int count = knots + 2;
      double min = landmarks.x(0);
      double max = landmarks.x(knots - 1);
      double[] edges = new double[count + 2 * BEYOND.length];
      for (int k = 1; k < knots - 1; k++) {
        edges[BEYOND.length + 1 + k] = landmarks.x(k);
      }
      // The variance rises steeply towards the ends, so the outer cells are cut in two.
      edges[BEYOND.length] = min;
      edges[BEYOND.length + 1] = min + (landmarks.x(1) - min) / 3;
      edges[BEYOND.length + count - 2] = max - (max - landmarks.x(knots - 2)) / 3;
      edges[BEYOND.length + count - 1] = max;
      for (int k = 0; k < BEYOND.length; k++) {
        edges[BEYOND.length - 1 - k] = min - BEYOND[k] * landmarks.widthNear(min);
        edges[BEYOND.length + count + k] = max + BEYOND[k] * landmarks.widthNear(max);
      }
      return new Line(variable, edges);
    }

    @Override
    public int variable() {
      return variable;
    }

    @Override
    public int nodes() {
      return 2 * edges.length - 1;
    }

    @Override
    public double x(int node) {
      return edges[node / 2] / 2 + edges[(node + 1) / 2] / 2;
    }

    @Override
    public boolean isInside(int node) {
      return node >= 2 * BEYOND.length && node < nodes() - 2 * BEYOND.length;
    }

    @Override
    public int locate(double x, double[] weights) {
      int cell = Edges.cell(edges, x);
      double length = edges[cell + 1] - edges[cell];
      double t = length > 0 ? (x - edges[cell]) / length : 0;
      parabola(t > 1 ? 1 : t > 0 ? t : 0, weights);
      if (t < 0 || t > 1) {
        double end = edges[t < 0 ? BEYOND.length : edges.length - 1 - BEYOND.length];
        weights[3] = (x - end) / (edges[t < 0 ? cell : cell + 1] - end);
      }
      return 2 * cell;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      writeAs(out, 'N', variable, edges);
    }
  }
}
