package org.bayesnodes.picture;

import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.bayesnodes.math.distribution.Distribution;

/** Distributions that belong to no model, to show that pictures need only the interface. */
final class Shapes {
  private Shapes() {}

  static Distribution beta(double a, double b) {
    return new Continuous(BetaDistribution.of(a, b));
  }

  static Distribution logNormal(double mu, double sigma) {
    return new Continuous(LogNormalDistribution.of(mu, sigma));
  }

  static Distribution betaBinomial(int trials, double a, double b) {
    return new Successes(trials, a, b);
  }

  private record Continuous(ContinuousDistribution of) implements Distribution {
    @Override
    public double mean() {
      return of.getMean();
    }

    @Override
    public double sd() {
      return Math.sqrt(of.getVariance());
    }

    @Override
    public double logDensity(double x) {
      return of.logDensity(x);
    }

    @Override
    public double atMost(double x) {
      return of.cumulativeProbability(x);
    }

    @Override
    public double atLeast(double x) {
      return of.survivalProbability(x);
    }

    @Override
    public double quantile(double probability) {
      return of.inverseCumulativeProbability(probability);
    }
  }

  private record Successes(int n, double a, double b) implements Distribution {
    @Override
    public double mean() {
      return n * a / (a + b);
    }

    @Override
    public double sd() {
      return Math.sqrt(mean() * b * (a + b + n) / (a + b) / (a + b + 1));
    }

    @Override
    public double logDensity(double k) {
      return k > n
          ? Double.NEGATIVE_INFINITY
          : LogBeta.value(k + a, n - k + b)
              - LogBeta.value(a, b)
              - LogBeta.value(k + 1, n - k + 1)
              - Math.log(n + 1);
    }

    @Override
    public double atMost(double k) {
      return IntStream.rangeClosed(0, (int) k).mapToDouble(this::density).sum();
    }

    @Override
    public double atLeast(double k) {
      return 1 - atMost(k - 1);
    }

    @Override
    public double quantile(double probability) {
      return IntStream.range(0, n).filter(k -> atMost(k) >= probability).findFirst().orElse(n);
    }
  }
}
