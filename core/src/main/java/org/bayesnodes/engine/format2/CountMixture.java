package org.bayesnodes.engine.format2;

import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.NegativeBinomial;

/**
 * A negative-binomial count whose mean is an {@link UncertainRate}. A small part g of that mean's
 * log variance widens the negative binomial itself, which keeps both moments. The rest is summed
 * over by the trapezoid rule, in steps of about √g, so that the sum is smooth for counts of any
 * size.
 */
final class CountMixture implements Distribution {
  /** g may be this, plus a share of the count's own relative variance, without changing a tail. */
  private static final double NEGLIGIBLE = 0.01;

  private static final double SHARE = 0.125;

  /** The sum reaches this many SDs to each side, in steps of at most one. */
  private static final double REACH = 5;

  /** A quantile up to this is reached faster term by term than through the beta function. */
  private static final int WALK_LIMIT = 400;

  private final UncertainRate expected;
  private final double excess;
  private final double size;
  private final double[] weights;
  private final NegativeBinomial[] parts;

  /**
   * @param excess the count's variance is μ + excess × μ² where its mean is μ
   */
  static Distribution of(UncertainRate expected, double excess) {
    double mean = expected.mean();
    double small = NEGLIGIBLE + SHARE * Math.min(1, excess + 1 / mean);
    double variance = expected.logVariance();
    if (variance <= small || mean == 0) {
      double size = size(excess, variance);
      return NegativeBinomial.of(size, size, mean);
    }
    return new CountMixture(expected, excess, Math.max(small, SHARE * variance));
  }

  /** 1/size = (1 + excess) e^g − 1. */
  private static double size(double excess, double absorbed) {
    return 1 / (excess + (1 + excess) * Math.expm1(absorbed));
  }

  private CountMixture(UncertainRate expected, double excess, double absorbed) {
    this.expected = expected;
    this.excess = excess;
    size = size(excess, absorbed);
    double sd = Math.sqrt(expected.logVariance() - absorbed);
    double step = Math.min(1, Math.sqrt(absorbed) / sd);
    int half = (int) Math.ceil(REACH / step);
    weights = new double[2 * half + 1];
    parts = new NegativeBinomial[weights.length];
    double total = 0;
    for (int j = 0; j < weights.length; j++) {
      double z = (j - half) * step;
      double mean = Math.exp(expected.logMedian() + absorbed / 2 + sd * z);
      parts[j] = NegativeBinomial.of(size, size, mean);
      weights[j] = Math.exp(-z * z / 2);
      total += weights[j];
    }
    for (int j = 0; j < weights.length; j++) {
      weights[j] /= total;
    }
  }

  @Override
  public double mean() {
    return expected.mean();
  }

  @Override
  public double sd() {
    double relative = excess + (1 + excess) * expected.relativeVariance();
    return Math.sqrt(mean()) * Math.sqrt(1 + mean() * relative);
  }

  @Override
  public double logDensity(double count) {
    double[] logs = new double[parts.length];
    Arrays.setAll(logs, j -> parts[j].logDensity(count));
    double largest = Arrays.stream(logs).max().orElseThrow();
    double sum = 0;
    for (int j = 0; j < logs.length; j++) {
      sum += weights[j] * Math.exp(logs[j] - largest);
    }
    return largest + Math.log(sum);
  }

  @Override
  public double atMost(double count) {
    return average(part -> part.atMost(count));
  }

  @Override
  public double atLeast(double count) {
    return count <= 0 ? 1 : average(part -> part.atLeast(count));
  }

  private double average(ToDoubleFunction<NegativeBinomial> probability) {
    double sum = 0;
    for (int j = 0; j < parts.length; j++) {
      sum += weights[j] * probability.applyAsDouble(parts[j]);
    }
    return Math.min(1, sum);
  }

  @Override
  public double quantile(double probability) {
    double guess = expected.quantile(probability);
    double walked = guess < WALK_LIMIT / 2.0 && probability < 1 - 1e-6 ? walk(probability) : -1;
    if (walked >= 0) {
      return walked;
    }
    return first(
        guess,
        k -> probability > 0.5 ? atLeast(k + 1) <= 1 - probability : atMost(k) >= probability);
  }

  /** Adds up P(k + 1) = P(k) q (size + k)/(k + 1) for each part. Gives −1 past the limit. */
  private double walk(double probability) {
    double[] terms = new double[parts.length];
    double[] qs = new double[parts.length];
    Arrays.setAll(terms, j -> weights[j] * parts[j].density(0));
    Arrays.setAll(qs, j -> parts[j].mean() / (parts[j].mean() + size));
    double sum = 0;
    for (int k = 0; k <= WALK_LIMIT; k++) {
      double growth = (size + k) / (k + 1);
      for (int j = 0; j < terms.length; j++) {
        sum += terms[j];
        terms[j] *= qs[j] * growth;
      }
      if (sum >= probability) {
        return k;
      }
    }
    return -1;
  }

  /** The first count that is reached, by doubling and then halving; at most the largest count. */
  private static double first(double guess, DoublePredicate reached) {
    double limit = NegativeBinomial.COUNT_LIMIT - 2;
    double below = -1;
    double above = Math.min(limit, Math.ceil(guess));
    while (above < limit && !reached.test(above)) {
      below = above;
      above = Math.min(limit, 2 * above + 1);
    }
    while (above - below > 1) {
      double middle = below + Math.floor((above - below) / 2);
      if (reached.test(middle)) {
        above = middle;
      } else {
        below = middle;
      }
    }
    return above;
  }
}
