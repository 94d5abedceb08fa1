package org.bayesnodes.math.distribution;

import org.apache.commons.numbers.gamma.LogGamma;

/**
 * One quantile of Gamma(shape, rate 1), for any shape. Divide by the rate for other rates.
 *
 * <p>A close first guess and Halley steps on the logarithm of the smaller tail take one to three
 * evaluations of the incomplete gamma function.
 */
public final class GammaQuantile {
  private static final int STEP_LIMIT = 100;

  private final double tail;
  private final boolean upper;
  private final double z;

  private GammaQuantile(double probability, boolean above) {
    tail = Math.min(probability, 1 - probability);
    upper = above == (probability <= 0.5);
    double depth = -Normal.quantile(tail);
    z = upper ? depth : -depth;
  }

  /** The point with this probability below it. */
  public static GammaQuantile below(double probability) {
    return new GammaQuantile(probability, false);
  }

  /** The point with this probability above it. */
  public static GammaQuantile above(double probability) {
    return new GammaQuantile(probability, true);
  }

  /** The quantile; 0 where it is too small for a double. */
  public double of(double shape) {
    double x = guess(shape);
    if (x < 1e-17 || shape > 1e10) {
      return x; // Either expansion is exact to the last digit here.
    }
    double logPeak = Saddlepoint.logPeak(shape);
    double sign = upper ? -1 : 1;
    for (int i = 0; i < STEP_LIMIT; i++) {
      double mass = upper ? GammaTail.above(shape, x) : GammaTail.below(shape, x);
      // In t = log x, f = log(mass / tail) is concave, with f″ = f′ (shape − x − f′).
      double slope = sign * shape * Math.exp(logPeak - Saddlepoint.deviance(shape, x)) / mass;
      double newton = -Math.log(mass / tail) / slope;
      double bend = newton * (shape - x - slope) / 2;
      double step = Math.abs(bend) < 0.5 ? newton / (1 + bend) : newton;
      x += x * SmallArguments.expm1(Math.min(step, 2));
      // The error left is about the cube of the step, in units of the distribution's width.
      if (Math.abs(step) * Math.sqrt(Math.max(1, Math.max(shape, x))) < 2e-6
          || Math.abs(step) < 1e-15) {
        return x;
      }
    }
    throw new IllegalStateException("No Gamma quantile for shape " + shape + " and tail " + tail);
  }

  private double guess(double shape) {
    if (shape > 5 + z * z) {
      // Cornish-Fisher expansion in powers of 1/√shape.
      double s = Math.sqrt(shape);
      double q = z * z;
      double third = z * ((9 * q + 256) * q - 433) / 38880;
      double second = -((3 * q + 7) * q - 16) / 810;
      return shape + z * s + (q - 1) / 3 + (z * (q - 7) / 36 + (second + third / s) / s) / s;
    }
    // Near 0, P = x^shape / shape!. Solved for x, that is a lower bound on the quantile.
    double logBelow = upper ? SmallArguments.log1p(-tail) : Math.log(tail);
    double nearZero = Math.exp((logBelow + LogGamma.value(shape + 1)) / shape);
    if (nearZero < 0.05) {
      return nearZero;
    }
    double root = 1 - 1 / (9 * shape) + z / (3 * Math.sqrt(shape));
    double wilsonHilferty = shape * root * root * root;
    return Math.max(nearZero, Math.min(wilsonHilferty, 2 * shape - Math.log(tail)));
  }
}
