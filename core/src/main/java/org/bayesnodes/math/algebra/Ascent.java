package org.bayesnodes.math.algebra;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Climbs to a maximum of a smooth function of a few parameters, by BFGS on forward differences. The
 * function is a log density, and its parameters are on a scale on which 1 is a large step.
 */
public final class Ascent {
  private static final double DIFFERENCE = 0.02;
  private static final double LONGEST_STEP = 4;

  /** The climb ends once a step promises less than this gain in log density. */
  private static final double ENOUGH = 0.02;

  private final ToDoubleFunction<double[]> function;
  private final double[] curvatures;
  private final double[][] inverse;
  private double[] point;
  private double value;

  /** Climbs for at most so many steps. {@code leastCurvature} is about that of the prior. */
  public Ascent(
      ToDoubleFunction<double[]> function, double[] start, double leastCurvature, int steps) {
    this.function = function;
    point = start.clone();
    value = function.applyAsDouble(point);
    curvatures = new double[start.length];
    inverse = Vectors.matrix(start.length, start.length);
    double[] slope = new double[start.length];
    for (int k = 0; k < start.length; k++) {
      double up = gain(k, DIFFERENCE);
      double down = gain(k, -DIFFERENCE);
      slope[k] = (up - down) / (2 * DIFFERENCE);
      curvatures[k] = Math.max(leastCurvature, Math.abs(up + down) / (DIFFERENCE * DIFFERENCE));
      inverse[k][k] = 1 / curvatures[k];
    }
    for (int step = 0; step < steps; step++) {
      double[] move = advance(times(slope), slope);
      if (move == null) {
        break;
      }
      double[] before = slope;
      slope = new double[start.length];
      Arrays.setAll(slope, k -> gain(k, DIFFERENCE) / DIFFERENCE + DIFFERENCE / 2 / inverse[k][k]);
      Vectors.addScaled(before, -1, slope, slope.length);
      learn(move, before);
    }
  }

  private double gain(int k, double step) {
    double[] moved = point.clone();
    moved[k] += step;
    return function.applyAsDouble(moved) - value;
  }

  private double[] times(double[] vector) {
    double[] product = new double[vector.length];
    Arrays.setAll(product, k -> Vectors.dot(inverse[k], vector, vector.length));
    return product;
  }

  /** Moves along the direction, shortened until it gains; null where there is nothing to gain. */
  private double @Nullable [] advance(double[] direction, double[] slope) {
    double promise = Vectors.dot(direction, slope, slope.length);
    double longest = Arrays.stream(direction).map(Math::abs).max().orElse(0);
    for (double share = Math.min(1, LONGEST_STEP / longest);
        share * promise > 2 * ENOUGH;
        share /= 3) {
      double[] moved = point.clone();
      Vectors.addScaled(moved, share, direction, moved.length);
      double reached = function.applyAsDouble(moved);
      if (reached > value) {
        double[] move = moved.clone();
        Vectors.addScaled(move, -1, point, move.length);
        point = moved;
        value = reached;
        return move;
      }
    }
    return null;
  }

  private void learn(double[] move, double[] drop) {
    double bend = Vectors.dot(move, drop, move.length);
    double[] mapped = times(drop);
    double stretch = 1 + Vectors.dot(drop, mapped, move.length) / bend;
    for (int a = 0; a < move.length; a++) {
      for (int b = 0; b < move.length; b++) {
        // Where the function is not concave, the next step is simply longer.
        inverse[a][b] +=
            bend > 0
                ? (stretch * move[a] * move[b] - mapped[a] * move[b] - move[a] * mapped[b]) / bend
                : inverse[a][b];
      }
    }
  }

  public double[] point() {
    return point;
  }

  public double value() {
    return value;
  }

  /** The SD of the parameter given the others, by Laplace's method. */
  public double width(int k) {
    double step = Math.min(1, 1 / Math.sqrt(curvatures[k]));
    return step / Math.sqrt(Math.max(1e-6, -gain(k, step) - gain(k, -step)));
  }
}
