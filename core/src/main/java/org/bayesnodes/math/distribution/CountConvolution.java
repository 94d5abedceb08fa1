package org.bayesnodes.math.distribution;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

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

  /** {@code most} is the highest value that the second can take. */
  CountConvolution(Distribution first, Distribution second, double most) {
    this.first = first;
    this.second = second;
    double reach = REACH * (second.sd() + 1);
    double step = Math.max(1, Math.floor(second.sd() / STEPS_PER_SD));
    double from = Math.max(0, Math.floor(second.mean() - reach));
    double to = Math.min(most, second.mean() + reach);
    counts = new double[1 + (int) ((to - from) / step)];
    Arrays.setAll(counts, i -> from + i * step);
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

  /** Steps that double go from the normal quantile to a bracket, which is then bisected. */
  @Override
  public double quantile(double probability) {
    Map<Double, Double> known = new HashMap<>();
    double below = -1;
    double above = NegativeBinomial.COUNT_LIMIT;
    double count = Math.max(0, Math.rint(mean() + Normal.quantile(probability) * sd()));
    for (double step = 1; above - below > 1; step *= 2) {
      boolean reached =
          average(rest -> known.computeIfAbsent(rest, first::atMost), count) >= probability;
      above = reached ? count : above;
      below = reached ? below : count;
      double middle = Math.floor(below / 2 + above / 2);
      count = reached ? Math.max(middle, count - step) : Math.min(middle, count + step);
    }
    return above;
  }
}
