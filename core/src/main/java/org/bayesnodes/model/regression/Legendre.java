package org.bayesnodes.model.regression;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Range;

/**
 * The Legendre polynomials p₀ … p_M on a range, scaled to a mean square of 1 over it. With u the
 * position in the range from −1 to 1, they obey u p_n = β_{n+1} p_{n+1} + β_n p_{n−1}, where β_n =
 * n / √(4n² − 1). A polynomial is an array of coefficients, lowest degree first.
 */
final class Legendre {
  private static final double[] BETA =
      IntStream.rangeClosed(0, Degree.LIMIT + 1)
          .mapToDouble(n -> n == 0 ? 0 : n / Math.sqrt(4.0 * n * n - 1))
          .toArray();

  private Legendre() {}

  static double centre(Range range) {
    return range.from() + range.width() / 2;
  }

  /** The largest size of a value in the range. */
  static double largest(Range range) {
    return Math.max(Math.abs(range.from()), Math.abs(range.to()));
  }

  /** du/dx. On a range of no width, u is 0. */
  static double steepness(Range range) {
    return range.width() > 1e-300 ? 2 / range.width() : 0;
  }

  /** p_{n+1} at the points u, from p_n and p_{n−1}. */
  static void next(
      int n, double[] u, double[] current, double[] before, double[] next, int length) {
    double a = 1 / BETA[n + 1];
    double b = BETA[n] / BETA[n + 1];
    for (int i = 0; i < length; i++) {
      next[i] = a * u[i] * current[i] - b * before[i];
    }
  }

  /** The polynomials of the range {@code wanted}, in terms of those of the range {@code given}. */
  static double[][] between(Range wanted, Range given, int degree) {
    double slope = steepness(wanted) * given.width() / 2;
    double offset = steepness(wanted) * (centre(given) - centre(wanted));
    return recur(degree, p -> timesLine(p, slope, offset));
  }

  /** 0, and then x p_{n−1} over the largest |x|, in terms of the range's polynomials. */
  static double[][] throughOrigin(Range range, int degree) {
    double largest = largest(range);
    double[][] terms = new double[degree + 1][degree + 1];
    for (int n = 1; n <= degree; n++) {
      terms[n][n - 1] = 1;
      terms[n] = timesLine(terms[n], range.width() / 2 / largest, centre(range) / largest);
    }
    return terms;
  }

  /** The powers 1, x, x², … in terms of the range's polynomials. */
  static double[][] powers(Range range, int degree) {
    double[][] powers = new double[degree + 1][];
    powers[0] = one(degree);
    for (int n = 0; n < degree; n++) {
      powers[n + 1] = timesLine(powers[n], range.width() / 2, centre(range));
    }
    return powers;
  }

  /** The range's polynomials in terms of the powers of x. */
  static double[][] inPowers(Range range, int degree) {
    double slope = steepness(range);
    double offset = -slope * centre(range);
    return recur(
        degree,
        p -> {
          double[] product = new double[p.length];
          Arrays.setAll(product, k -> offset * p[k] + (k == 0 ? 0 : slope * p[k - 1]));
          return product;
        });
  }

  /** The polynomials in terms of Chebyshev's, for which 2u T_k = T_{k+1} + T_{|k−1|}. */
  static double[][] inChebyshev(int degree) {
    return recur(
        degree,
        p -> {
          double[] product = new double[p.length];
          for (int k = 0; k + 1 < p.length; k++) {
            product[k + 1] += p[k] / 2;
            product[Math.abs(k - 1)] += p[k] / 2;
          }
          return product;
        });
  }

  /** The recurrence on coefficients, given what multiplying by u does to them. */
  private static double[][] recur(int degree, UnaryOperator<double[]> timesU) {
    double[][] p = new double[degree + 1][];
    p[0] = one(degree);
    for (int n = 0; n < degree; n++) {
      double[] next = timesU.apply(p[n]);
      for (int k = 0; k <= n + 1; k++) {
        next[k] = (next[k] - BETA[n] * p[Math.max(0, n - 1)][k]) / BETA[n + 1];
      }
      p[n + 1] = next;
    }
    return p;
  }

  private static double[] one(int degree) {
    double[] one = new double[degree + 1];
    one[0] = 1;
    return one;
  }

  /** (slope × u + offset) times a Legendre series. */
  private static double[] timesLine(double[] p, double slope, double offset) {
    double[] product = new double[p.length];
    for (int k = 0; k < p.length; k++) {
      double neighbours =
          (k > 0 ? BETA[k] * p[k - 1] : 0) + (k + 1 < p.length ? BETA[k + 1] * p[k + 1] : 0);
      product[k] = slope * neighbours + offset * p[k];
    }
    return product;
  }
}
