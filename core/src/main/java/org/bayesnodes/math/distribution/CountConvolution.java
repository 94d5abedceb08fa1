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

  /**
   * A table of more of the first count's probabilities takes longer than the few that are needed.
   */
  private static final int LONGEST_TABLE = 2000;

  /** That table serves the sums within so many SDs of their mean. */
  private static final double TABLE_REACH = 4;

  private final CountDistribution first;
  private final CountDistribution second;
  private final double[] counts;
  private final double[] masses;

  CountConvolution(CountDistribution first, CountDistribution second) {
    this.first = first;
    this.second = second;
    double reach = REACH * (second.sd() + 1);
    double step = Math.max(1, Math.floor(second.sd() / STEPS_PER_SD));
    double from = Math.max(0, Math.floor(second.mean() - reach));
    double to = Math.min(second.most(), second.mean() + reach);
    counts = new double[1 + (int) ((to - from) / step)];
    Arrays.setAll(counts, i -> from + i * step);
    masses =
        step == 1
            ? second.masses(from, counts.length)
            : Arrays.stream(counts).map(second::density).toArray();
    double all = 0;
    for (double mass : masses) {
      all += mass;
    }
    for (int i = 0; i < masses.length; i++) {
      masses[i] /= all;
    }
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

  @Override
  public Interval interval(double level) {
    double tail = (1 - level) / 2;
    DoubleUnaryOperator atMost = firstAtMost();
    return new Interval(quantile(tail, atMost), quantile(1 - tail, atMost));
  }

  @Override
  public double quantile(double probability) {
    return quantile(probability, firstAtMost());
  }

  /** The first count's P(X ≤ k), for a search that asks for the same k many times. */
  private DoubleUnaryOperator firstAtMost() {
    double reach = TABLE_REACH * sd();
    double from = Math.max(0, Math.floor(mean() - reach - counts[counts.length - 1]));
    double length = Math.min(first.most(), mean() + reach - counts[0]) - from + 1;
    double[] table =
        length >= 1 && length <= LONGEST_TABLE ? first.masses(from, (int) length) : new double[0];
    for (int i = 0; i < table.length; i++) {
      table[i] += i == 0 ? first.atMost(from - 1) : table[i - 1];
    }
    Map<Double, Double> known = new HashMap<>();
    return k -> {
      if (k < 0 || k >= first.most()) {
        return k < 0 ? 0 : 1;
      }
      return k >= from && k - from < table.length
          ? table[(int) (k - from)]
          : known.computeIfAbsent(k, first::atMost);
    };
  }

  /** Steps that double go from the normal quantile to a bracket, which is then bisected. */
  private double quantile(double probability, DoubleUnaryOperator firstAtMost) {
    double below = -1;
    double above = NegativeBinomial.COUNT_LIMIT;
    double count = Math.max(0, Math.rint(mean() + Normal.quantile(probability) * sd()));
    for (double step = 1; above - below > 1; step *= 2) {
      boolean reached = average(firstAtMost, count) >= probability;
      above = reached ? count : above;
      below = reached ? below : count;
      double middle = Math.floor(below / 2 + above / 2);
      count = reached ? Math.max(middle, count - step) : Math.min(middle, count + step);
    }
    return above;
  }
}
