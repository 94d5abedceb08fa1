package org.bayesnodes.math.distribution;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * The polynomial of degree 16 through a function's values at the Chebyshev points of an interval.
 * Those include both ends, so a monotone step cannot hide from it.
 */
public final class Chebyshev {
  public static final int POINTS = 17;
  private static final int DEGREE = POINTS - 1;

  /** Row k turns the values at the points into the coefficient of T_k. */
  private static final double[][] TRANSFORM = new double[POINTS][POINTS];

  /** The points, as shares of the interval. */
  private static final double[] PLACES = new double[POINTS];

  /** The weights of the Clenshaw-Curtis rule, for an interval of length 1. */
  private static final double[] WEIGHTS = new double[POINTS];

  static {
    for (int j = 0; j < POINTS; j++) {
      PLACES[j] = (1 - Math.cos(Math.PI * j / DEGREE)) / 2;
      for (int k = 0; k < POINTS; k++) {
        double halved = (j % DEGREE == 0 ? 0.5 : 1) * (k % DEGREE == 0 ? 0.5 : 1);
        double angle = Math.PI * (k * (DEGREE - j) % (2 * DEGREE)) / DEGREE;
        TRANSFORM[k][j] = 2 * halved * Math.cos(angle) / DEGREE;
        WEIGHTS[j] += k % 2 == 0 ? TRANSFORM[k][j] / (1 - k * k) : 0;
      }
    }
  }

  private final double from;
  private final double length;
  private final double[] coefficients;

  /** The sample that it passes through; empty for an integral. */
  private final double[] values;

  private Chebyshev(double from, double length, double[] coefficients, double[] values) {
    this.values = values;
    this.from = from;
    this.length = length;
    this.coefficients = coefficients;
  }

  /** The polynomial through the {@link #sample} of this interval. */
  static Chebyshev through(double[] values, double from, double to) {
    double[] coefficients = new double[POINTS];
    Arrays.setAll(coefficients, k -> dot(TRANSFORM[k], values));
    return new Chebyshev(from, to - from, coefficients, values);
  }

  /** The function's values at the interval's points, in ascending order of those. */
  public static double[] sample(DoubleUnaryOperator function, double from, double to) {
    double[] values = new double[POINTS];
    for (int j = 0; j < POINTS; j++) {
      values[j] = function.applyAsDouble(point(j, from, to));
    }
    return values;
  }

  static double point(int index, double from, double to) {
    return from + (to - from) * PLACES[index];
  }

  /** The function's mean over the interval of the sample. */
  public static double mean(double[] values) {
    return dot(WEIGHTS, values);
  }

  /**
   * About how far the polynomial strays from the function: the size of its last two coefficients.
   * The {@link #mean} of a smooth function is some thousand times as exact.
   */
  public static double error(double[] values) {
    return Math.abs(dot(TRANSFORM[DEGREE], values)) + Math.abs(dot(TRANSFORM[DEGREE - 1], values));
  }

  private static double dot(double[] row, double[] values) {
    double sum = 0;
    for (int j = 0; j < POINTS; j++) {
      sum += row[j] * values[j];
    }
    return sum;
  }

  /** A copy of the sample that it passes through. */
  double[] values() {
    return values.clone();
  }

  /** Clenshaw's recurrence. */
  double at(double x) {
    double twice = 4 * (x - from) / length - 2;
    double last = 0;
    double before = 0;
    for (int k = coefficients.length - 1; k > 0; k--) {
      double next = twice * last + (coefficients[k] - before);
      before = last;
      last = next;
    }
    return twice / 2 * last + (coefficients[0] - before);
  }

  /** The integral from the interval's start: 2 ∫T_k = T_(k+1) / (k + 1) − T_(k−1) / (k − 1). */
  Chebyshev integral() {
    double[] sums = new double[POINTS + 1];
    for (int k = 1; k <= POINTS; k++) {
      double lower = k == 1 ? 2 * coefficients[0] : coefficients[k - 1];
      sums[k] = length * (lower - (k < DEGREE ? coefficients[k + 1] : 0)) / (4 * k);
      sums[0] -= k % 2 == 0 ? sums[k] : -sums[k];
    }
    return new Chebyshev(from, length, sums, new double[0]);
  }
}
