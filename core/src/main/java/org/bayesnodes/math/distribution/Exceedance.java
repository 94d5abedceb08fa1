package org.bayesnodes.math.distribution;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * The probability that one parameter lies above, or below, a rising function of another that is
 * independent of it: the integral of the other's density times the one's tail.
 */
final class Exceedance {
  private static final double TOLERANCE = 1e-9;

  /** Enough halvings to bring any panel down to the spacing of doubles. */
  private static final int HALVING_LIMIT = 70;

  private final Tabulated first;
  private final DoubleUnaryOperator tail;
  private final double tolerance;
  private double negligible;

  private Exceedance(
      Tabulated first, Tabulated second, DoubleUnaryOperator bar, boolean above, double least) {
    this.first = first;
    tail = t -> second.tail(bar.applyAsDouble(t), above);
    tolerance = Math.max(TOLERANCE, 30 * Math.max(first.rounding(), second.rounding()));
    negligible = 1e-4 * tolerance * least;
  }

  /** P(second > first). */
  static double of(Tabulated first, Tabulated second) {
    return of(first, second, t -> t, true, Math.max(first.least(), second.least()));
  }

  /**
   * P(second > bar(first)) if {@code above}, and otherwise P(second < bar(first)), in terms of t.
   *
   * @param least the smallest result whose digits matter
   */
  static double of(
      Tabulated first, Tabulated second, DoubleUnaryOperator bar, boolean above, double least) {
    return Math.min(1, new Exceedance(first, second, bar, above, least).integral());
  }

  /** The tail is monotone, so its values at a piece's ends bound what the piece can add. */
  private double integral() {
    int panels = first.panels();
    double[] ends = new double[panels + 1];
    Arrays.setAll(ends, i -> tail.applyAsDouble(first.edge(i)));
    double atLeast = 0;
    for (int i = 0; i < panels; i++) {
      atLeast += first.mass(i) * Math.min(ends[i], ends[i + 1]);
    }
    negligible = Math.max(negligible, 1e-4 * tolerance * atLeast);
    double sum = 0;
    for (int i = 0; i < panels; i++) {
      double mass = first.mass(i);
      sum +=
          mass * Math.abs(ends[i] - ends[i + 1]) <= negligible
              ? mass * (ends[i] + ends[i + 1]) / 2
              : piece(i, first.edge(i), first.edge(i + 1), 0);
    }
    return sum;
  }

  private double piece(int panel, double from, double to, int halvings) {
    double[] values =
        halvings == 0
            ? first.densities(panel)
            : Chebyshev.sample(t -> first.density(panel, t), from, to);
    for (int j = 0; j < values.length; j++) {
      values[j] *= tail.applyAsDouble(Chebyshev.point(j, from, to));
    }
    double integral = (to - from) * Chebyshev.mean(values);
    double error = (to - from) * Chebyshev.error(values);
    negligible = Math.max(negligible, 1e-5 * tolerance * (integral - 10 * error));
    if (!(error > Math.max(10 * negligible, tolerance * integral)) || halvings == HALVING_LIMIT) {
      return integral;
    }
    double middle = (from + to) / 2;
    return piece(panel, from, middle, halvings + 1) + piece(panel, middle, to, halvings + 1);
  }
}
