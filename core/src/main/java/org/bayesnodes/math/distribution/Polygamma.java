package org.bayesnodes.math.distribution;

/**
 * The digamma function ψ and its derivative, less their leading terms, which would cancel in a
 * difference. Commons' own promise only eight digits.
 */
public final class Polygamma {
  private static final double SERIES_FROM = 16;

  private Polygamma() {}

  /** ψ(x) − log x. */
  public static double digammaLessLog(double x) {
    double y = x;
    double steps = 0;
    for (; y < SERIES_FROM; y++) {
      steps += 1 / y;
    }
    double s = 1 / (y * y);
    double series =
        -0.5 / y - s * (1.0 / 12 - s * (1.0 / 120 - s * (1.0 / 252 - s * (1.0 / 240 - s / 132))));
    return y == x ? series : series + Math.log(y / x) - steps;
  }

  /** ψ′(x) − 1/x, to six digits, which is enough for the length of a Newton step. */
  public static double trigammaLessInverse(double x) {
    double y = x;
    double steps = 0;
    for (; y < 5; y++) {
      steps += 1 / (y * y * (y + 1));
    }
    double s = 1 / (y * y);
    return steps + s * (0.5 + (1.0 / 6 - s * (1.0 / 30 - s / 42)) / y);
  }
}
