package org.bayesnodes.model.regression;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Six kinds of curve on 0 to 1, on which both shapes of the regression are judged. */
final class SeededCurves {
  private SeededCurves() {}

  static DoubleUnaryOperator draw(int kind, Random random) {
    double a = random.nextGaussian();
    double b = random.nextDouble();
    return switch (kind % 6) {
      case 0 -> x -> Math.sin(2 * Math.PI * (0.3 + b) * x + a);
      case 1 -> x -> a * x;
      case 2 -> x -> Math.exp(-4 * b * x);
      case 3 -> x -> Math.tanh(6 * (x - b));
      case 4 -> x -> 4 * (x - b) * (x - 0.5) * (x + a);
      default -> x -> 1 / (1 + 12 * (x - b) * (x - b));
    };
  }
}
