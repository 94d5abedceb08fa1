package org.bayesnodes.math.distribution;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The sum of two independent counts, of which the second varies no more than a Poisson count. */
final class CountConvolution implements Distribution {
  /** So many SDs, and as many counts more, hold all of the second count but 1e-12. */
  private static final double REACH = 8;

  /** A large second count is taken at so many evenly spaced values to each of its SDs. */
  private static final double STEPS_PER_SD = 16;

  private final Distribution first;
  private final Distribution second;
  private final double[] counts;
  private final double[] masses;

  CountConvolution(Distribution first, Distribution second) {
    this.first = first;
    this.second = second;
    double reach = REACH * (second.sd() + 1);
    double step = Math.max(1, Math.floor(second.sd() / STEPS_PER_SD));
    counts =
        DoubleStream.iterate(
                Math.max(0, Math.floor(second.mean() - reach)),
                count -> count <= second.mean() + reach,
                count -> count + step)
            .filter(count -> second.density(count) > 0)
            .toArray();
    double[] densities = Arrays.stream(counts).map(second::density).toArray();
    double all = Arrays.stream(densities).sum();
    masses = Arrays.stream(densities).map(density -> density / all).toArray();
  }

  @Override
  public double mean() {
    return first.mean() + second.mean();
  }

  @Override
  public double sd() {
    return Math.hypot(first.sd(), second.sd());
  }

  @Override
  public double logDensity(double count) {
    return Math.log(average(rest -> rest < 0 ? 0 : first.density(rest), count));
  }

  @Override
  public double atMost(double count) {
    return average(first::atMost, count);
  }

  @Override
  public double atLeast(double count) {
    return average(first::atLeast, count);
  }

  /** A probability's mean over what the second count leaves of this one. */
  private double average(DoubleUnaryOperator probability, double count) {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += masses[i] * probability.applyAsDouble(count - counts[i]);
    }
    return Math.min(1, sum);
  }

  /** By bisection. The sum's quantile is the first's plus a value that the second can take. */
  @Override
  public double quantile(double probability) {
    double own = first.quantile(probability);
    double below = own + counts[0] - 1;
    double above = own + counts[counts.length - 1];
    while (above - below > Math.max(1, Math.ulp(above))) {
      double middle = Math.floor((below + above) / 2);
      if (atMost(middle) >= probability) {
        above = middle;
      } else {
        below = middle;
      }
    }
    return above;
  }
}
