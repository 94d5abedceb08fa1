package org.bayesnodes.math.distribution;

import java.util.function.DoubleUnaryOperator;

/**
 * The distribution of t = link(parameter), whose log density is concave. Under a vague prior, half
 * of a parameter's probability may lie closer to 0 or 1 than doubles can tell, and only t still
 * says which of two is the higher.
 *
 * @param width the SD of the normal distribution with the same curvature at the mode
 * @param drop how far the log density at mode + z lies below its peak, as a function of z
 */
public record Stretched(Link link, double mode, double width, DoubleUnaryOperator drop) {
  /** exp(u) − 1 − u, of which both the Gamma's drop and the Beta's are made. */
  static double excess(double u) {
    return Math.abs(u) > 0.2
        ? Math.exp(u) - 1 - u
        : Saddlepoint.deviance(1, Math.exp(u), -SmallArguments.expm1(u));
  }
}
