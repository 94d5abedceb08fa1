package org.bayesnodes.math.distribution;

import org.apache.commons.numbers.gamma.LogGamma;

/**
 * The pieces of Loader's saddle-point form of the Poisson probability. Written with them, log
 * probabilities keep their digits where log-gamma terms of size 1e13 would cancel.
 */
public final class Saddlepoint {
  private static final double LOG_ROOT_TWO_PI = 0.9189385332046728;

  private Saddlepoint() {}

  /** log Poisson(x | mean x) = x log x − x − log x!, for any real x ≥ 0. */
  public static double logPeak(double x) {
    if (x == 0) {
      return 0;
    }
    if (x < 15) {
      return x * Math.log(x) - x - LogGamma.value(x + 1);
    }
    double s = 1 / (x * x);
    double stirling =
        (1.0 / 12
                - (1.0 / 360
                        - (1.0 / 1260 - (1.0 / 1680 - (1.0 / 1188 - s * 691 / 360360) * s) * s) * s)
                    * s)
            / x;
    return -LOG_ROOT_TWO_PI - 0.5 * Math.log(x) - stirling;
  }

  /** x log(x / mean) + mean − x: how far log Poisson(x | mean) lies below its peak. */
  public static double deviance(double x, double mean) {
    return deviance(x, mean, x - mean);
  }

  /** The same, where the caller knows x − mean more exactly than the subtraction gives it. */
  static double deviance(double x, double mean, double difference) {
    if (x == 0) {
      return mean;
    }
    double v = difference / (x + mean);
    if (!(Math.abs(v) < 0.1)) {
      double ratio = x / mean;
      double log = ratio > 1e-300 && ratio < 1e300 ? Math.log(ratio) : Math.log(x) - Math.log(mean);
      return x * log - difference;
    }
    // log(x / mean) = 2 atanh v, whose first term cancels against the difference.
    double square = v * v;
    double series = 0;
    for (int odd = 19; odd >= 3; odd -= 2) {
      series = (series + 1.0 / odd) * square;
    }
    return v * (difference + 2 * x * series);
  }
}
