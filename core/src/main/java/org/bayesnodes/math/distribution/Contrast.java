package org.bayesnodes.math.distribution;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;

/** The ratio and the difference of two independent parameters: the second against the first. */
public final class Contrast {
  /** It finds the logarithm of a gap, at which a normal deviate of the tail is as wanted. */
  private static final BrentSolver SOLVER = new BrentSolver(1e-15, 1e-14, 1e-11);

  private final Side first;
  private final Side second;
  private final double higher;

  /** A parameter, ready to be compared with many others. */
  public record Side(Tabulated table, double mean, double sd) {
    public static Side of(ParameterDistribution distribution) {
      return new Side(
          new Tabulated(distribution.stretched(), Tabulated.DEPTH),
          distribution.mean(),
          distribution.sd());
    }
  }

  /**
   * A way to measure how far one parameter lies above another.
   *
   * @param raise takes a t and a gap above 0, and gives the t that lies so far above it
   * @param centre roughly the second's gap above the first
   * @param spread roughly its SD
   */
  private record Gap(DoubleBinaryOperator raise, double centre, double spread) {}

  public Contrast(Side first, Side second) {
    this.first = first;
    this.second = second;
    higher = Exceedance.of(first.table(), second.table());
  }

  /** P(second > first). */
  public double higher() {
    return higher;
  }

  public double medianRatio() {
    return Math.exp(quantile(logRatio(), 0.5, true));
  }

  /** The equal-tailed interval of second / first. Its ends may be 0 or infinite. */
  public Interval ratio(double level) {
    Interval logs = interval(logRatio(), level);
    return new Interval(Math.exp(logs.lower()), Math.exp(logs.upper()));
  }

  public double meanDifference() {
    return second.mean() - first.mean();
  }

  /** The equal-tailed interval of second − first. */
  public Interval difference(double level) {
    Link link = first.table().link();
    return interval(
        new Gap(link::plus, meanDifference(), Math.hypot(first.sd(), second.sd())), level);
  }

  private Gap logRatio() {
    return new Gap(
        first.table().link()::times,
        Math.log(second.mean()) - Math.log(first.mean()),
        Math.hypot(first.sd() / first.mean(), second.sd() / second.mean()));
  }

  private Interval interval(Gap gap, double level) {
    double tail = (1 - level) / 2;
    return new Interval(quantile(gap, tail, false), quantile(gap, tail, true));
  }

  /**
   * The gap with this probability above it, or below it. Its sign follows from P(second > first).
   * Its size is sought as a logarithm, since near a share of 0 or 1 it can be of any magnitude.
   */
  private double quantile(Gap gap, double tail, boolean upper) {
    double atZero = upper ? higher : 1 - higher;
    if (Math.abs(atZero - tail) <= 1e-13 * tail) {
      return 0;
    }
    int sign = (atZero > tail) == upper ? 1 : -1;
    Tabulated low = (sign > 0 ? first : second).table();
    Tabulated high = (sign > 0 ? second : first).table();
    boolean beyond = upper == (sign > 0);
    double wanted = deviate(tail);
    DoubleUnaryOperator excess =
        logSize -> {
          double size = Math.exp(logSize);
          double found =
              Exceedance.of(low, high, t -> gap.raise().applyAsDouble(t, size), beyond, tail);
          return beyond ? wanted - deviate(found) : deviate(found) - wanted;
        };
    double normal = sign * (gap.centre() + (upper ? -wanted : wanted) * gap.spread());
    double guess = Math.max(normal, gap.spread() / 20);
    return sign * Math.exp(root(excess, Math.log(guess), gap.spread() / guess));
  }

  /** The root of a rising function, which rises by about 1 within this width of the guess. */
  private static double root(DoubleUnaryOperator function, double guess, double width) {
    double start = Math.abs(guess) < Link.LIMIT ? guess : 0;
    Roots.Point last = new Roots.Point(start, function.applyAsDouble(start));
    double distance = 1.1 * Math.abs(last.value()) * width;
    double step = Math.copySign(distance < 1 ? Math.max(distance, 1e-13) : 1, -last.value());
    while (true) {
      double x = Math.max(-Link.LIMIT, Math.min(last.x() + step, Link.LIMIT));
      Roots.Point next = new Roots.Point(x, function.applyAsDouble(x));
      if (last.value() * next.value() <= 0) {
        return Roots.between(SOLVER, function, last, next);
      }
      if (Math.abs(x) == Link.LIMIT) {
        return x * Double.POSITIVE_INFINITY;
      }
      last = next;
      step *= 2.5;
    }
  }

  /** The normal deviate with this probability below it, kept finite. */
  private static double deviate(double probability) {
    return Normal.quantile(Math.max(1e-300, Math.min(probability, 1 - 1e-16)));
  }
}
