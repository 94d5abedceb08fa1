package org.bayesnodes.math.distribution;

import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.RegularizedGamma;

/** The two tails of Gamma(shape, rate 1), each exact where it is small. */
public final class GammaTail {
  /** From here on, Commons' series grow slow and lose digits in the tails, and at 1e11 give up. */
  private static final double LARGE = 1e4;

  private static final double[] C0 = {
    -1.0 / 3, 1.0 / 12, -2.0 / 135, 1.0 / 864, 1.0 / 2835, -139.0 / 777600, 1.0 / 25515
  };
  private static final double[] C1 = {-1.0 / 540, -1.0 / 288, 1.0 / 378, -77.0 / 77760, 1.0 / 4860};
  private static final double[] C2 = {25.0 / 6048, -139.0 / 51840, 1.0 / 1296};

  private GammaTail() {}

  /** P(X ≤ x). */
  public static double below(double shape, double x) {
    return shape < LARGE ? RegularizedGamma.P.value(shape, x) : uniform(shape, x, -1);
  }

  /** P(X > x). */
  public static double above(double shape, double x) {
    return shape < LARGE ? RegularizedGamma.Q.value(shape, x) : uniform(shape, x, 1);
  }

  /**
   * Temme's expansion: with aη²/2 the deviance, the upper tail is ½ erfc(η √(a/2)) + exp(−aη²/2) /
   * √(2πa) × (c₀ + c₁/a + c₂/a²). Near η = 0 the closed forms of c₀ and c₁ cancel, so series stand
   * in.
   */
  private static double uniform(double a, double x, int side) {
    double deviance = Saddlepoint.deviance(a, x);
    if (!(deviance < 750)) {
      return (x > a) == (side > 0) ? 0 : 1;
    }
    double root = Math.copySign(Math.sqrt(deviance), x - a);
    double eta = root * Math.sqrt(2 / a);
    double c0;
    double c1;
    if (Math.abs(eta) < 0.04) {
      c0 = polynomial(eta, C0);
      c1 = polynomial(eta, C1);
    } else {
      double m = a / (x - a);
      c0 = m - 1 / eta;
      c1 = 1 / (eta * eta * eta) - m * (1.0 / 12 + m * (1 + m));
    }
    double rest =
        Math.exp(-deviance)
            / Math.sqrt(2 * Math.PI * a)
            * (c0 + (c1 + polynomial(eta, C2) / a) / a);
    return Erfc.value(side * root) / 2 + side * rest;
  }

  private static double polynomial(double x, double[] coefficients) {
    double sum = 0;
    for (int i = coefficients.length - 1; i >= 0; i--) {
      sum = sum * x + coefficients[i];
    }
    return sum;
  }
}
