package org.bayesnodes.math.distribution;

/**
 * log(1 + x) and exp(x) − 1 to two units in the last place. Java 17 calls native code for its own,
 * at five times the cost. Here the rounding error of the plain form is divided out again.
 */
public final class SmallArguments {
  private SmallArguments() {}

  public static double log1p(double x) {
    double sum = 1 + x;
    if (sum == 1) {
      return x;
    }
    return x > 1e17 ? Math.log(x) : Math.log(sum) * (x / (sum - 1));
  }

  public static double expm1(double x) {
    double power = Math.exp(x);
    if (power == 1) {
      return x;
    }
    return Math.abs(x) > 1 ? power - 1 : (power - 1) * (x / Math.log(power));
  }
}
