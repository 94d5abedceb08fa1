package org.bayesnodes.math.distribution;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;

/** Brent's method, for a function that is costly and already known at both ends of a bracket. */
public final class Roots {
  private Roots() {}

  /** A function's value at a point. */
  public record Point(double x, double value) {}

  /** The x between two points of opposite sign at which the function is 0. */
  public static double between(
      BrentSolver solver, DoubleUnaryOperator function, Point one, Point other) {
    double low = Math.min(one.x(), other.x());
    double high = Math.max(one.x(), other.x());
    double secant = one.x() + (other.x() - one.x()) * (one.value() / (one.value() - other.value()));
    return solver.findRoot(
        x ->
            x == one.x() ? one.value() : x == other.x() ? other.value() : function.applyAsDouble(x),
        low,
        secant >= low && secant <= high ? secant : low,
        high);
  }
}
