package org.bayesnodes.math.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The reference tables come from src/test/python/references.py (mpmath, 60 digits). */
class DistributionsTest {
  static double logUniform(SplittableRandom random, double from, double to) {
    return Math.exp(random.nextDouble(Math.log(from), Math.log(to)));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "gamma-quantiles.csv", numLinesToSkip = 1)
  void gammaQuantiles(double shape, double tail, boolean upper, double expected) {
    // A quantile of a small shape is tail^(1/shape), which magnifies rounding by 1/shape.
    assertClose(
        (upper ? GammaQuantile.above(tail) : GammaQuantile.below(tail)).of(shape),
        expected,
        1e-14 / Math.min(1, shape));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "gamma-tails.csv", numLinesToSkip = 1)
  void gammaTails(double shape, double x, double tail) {
    assertClose(GammaTail.above(shape, x), x > shape ? tail : 1 - tail, 1e-12);
    assertClose(GammaTail.below(shape, x), x > shape ? 1 - tail : tail, 1e-12);
  }

  @Test
  void gammaQuantilesInvertTheDistributionFunction() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 20_000; i++) {
      double shape = logUniform(random, 1e-3, 1e12);
      double rate = logUniform(random, 1e-12, 1e12);
      double tail = i % 2 == 0 ? logUniform(random, 1e-16, 0.5) : random.nextDouble(0.001, 0.5);
      boolean upper = random.nextBoolean();
      double x = (upper ? GammaQuantile.above(tail) : GammaQuantile.below(tail)).of(shape) / rate;
      DoubleUnaryOperator surplus =
          at ->
              upper
                  ? tail - GammaTail.above(shape, at * rate)
                  : GammaTail.below(shape, at * rate) - tail;
      double slack = x * 1e-13 / Math.min(1, shape) + 1e-290;
      assertThat(surplus.applyAsDouble(x + slack))
          .as("shape %s, tail %s", shape, tail)
          .isNotNegative();
      assertThat(surplus.applyAsDouble(Math.max(0, x - slack)))
          .as("shape %s, tail %s", shape, tail)
          .isNotPositive();
    }
  }

  @ParameterizedTest
  @CsvFileSource(resources = "negative-binomial.csv", numLinesToSkip = 1)
  void negativeBinomial(
      double shape,
      double rate,
      double exposure,
      double count,
      double log,
      double atMost,
      double atLeast) {
    var forecast = NegativeBinomial.of(shape, rate, exposure);
    // One rounding of exposure / rate moves the mean by that much, in standard deviations.
    double tolerance = 1e-12 + 1e-15 * forecast.mean() / forecast.sd();
    assertClose(forecast.logDensity(count), log, tolerance);
    assertClose(forecast.atMost(count), atMost, tolerance);
    assertClose(forecast.atLeast(count), atLeast, tolerance);
    assertClose(forecast.score(count).atMost(), atMost, tolerance);
    assertClose(forecast.score(count).atLeast(), atLeast, tolerance);
  }

  @Test
  void countProbabilitiesSumToOne() {
    var random = new SplittableRandom(2);
    for (int i = 0; i < 300; i++) {
      double shape = logUniform(random, 1e-3, 1e12);
      var forecast =
          NegativeBinomial.of(shape, Math.max(0.01, shape / logUniform(random, 1e-6, 300)), 1);
      double last = forecast.quantile(1 - 1e-15);
      assertClose(
          IntStream.rangeClosed(0, (int) last).mapToDouble(forecast::density).sum(), 1, 1e-13);
    }
  }

  @Test
  @Timeout(120)
  void countQuantilesAreTheFirstToReachTheLevel() {
    var random = new SplittableRandom(3);
    for (int i = 0; i < 4000; i++) {
      double shape = logUniform(random, 1e-3, 1e12);
      double rate = logUniform(random, 1e-12, 1e12);
      var forecast = NegativeBinomial.of(shape, rate, Math.min(1, 1e11 * rate / shape));
      double tail = i % 3 == 0 ? logUniform(random, 1e-12, 0.5) : random.nextDouble(0.001, 0.5);
      double low = forecast.quantile(tail);
      assertThat(forecast.atMost(low))
          .as("%s, %s, %s", shape, rate, tail)
          .isGreaterThan(tail * (1 - 1e-9));
      assertThat(forecast.atMost(low - 1))
          .as("%s, %s, %s", shape, rate, tail)
          .isLessThan(tail * (1 + 1e-9));
      double high = forecast.quantile(1 - tail);
      double beyond = 1 - (1 - tail);
      assertThat(forecast.atLeast(high + 1))
          .as("%s, %s, %s", shape, rate, tail)
          .isLessThan(beyond * (1 + 1e-9));
      assertThat(forecast.atLeast(high))
          .as("%s, %s, %s", shape, rate, tail)
          .isGreaterThan(beyond * (1 - 1e-9));
    }
  }

  @Test
  void aLevelThatIsMetExactlyCounts() {
    var halving = NegativeBinomial.of(1, 1, 1); // P(X ≤ k) = 1 − 2^−(k+1)
    for (int k = 0; k < 40; k++) {
      assertThat(halving.quantile(1 - Math.scalb(1.0, -k - 1))).isEqualTo(k);
    }
  }

  @Test
  void noExposureGivesNoEvents() {
    var none = NegativeBinomial.of(3, 2, 0);
    assertThat(
            List.of(
                none.quantile(0.975), none.quantile(1 - 1e-9), none.atLeast(1), none.density(2)))
        .containsOnly(0.0);
    assertThat(none.density(0)).isEqualTo(1);
  }

  @Test
  void countsPastTheLimitAreRefused() {
    assertRefused(() -> NegativeBinomial.of(1, 1e-17, 1).quantile(0.5), "limit");
    assertRefused(() -> NegativeBinomial.of(1, 2e-16, 1).quantile(0.975), "limit");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "student-t.csv", numLinesToSkip = 1)
  void studentT(double freedom, double t, double logDensity, double above) {
    var noise = new StudentT(freedom);
    assertClose(noise.logDensity(t), logDensity, 1e-14);
    assertClose(noise.above(t), above, 1e-12);
    assertClose(noise.above(-t), 1 - above, 1e-14);
    assertClose(noise.quantile(above), -t, 1e-12);
  }

  @Test
  void studentTQuantilesInvertTheTailAtAnyFreedom() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 5000; i++) {
      var noise = new StudentT(Math.exp(random.nextDouble(-1, 12)));
      double tail = Math.exp(-random.nextDouble(0.7, i % 2 == 0 ? 6 : 40));
      assertClose(noise.above(-noise.quantile(tail)), tail, 1e-10);
    }
  }

  @Test
  void normal() {
    assertClose(StudentT.NORMAL.halfWidth(0.95), 1.959963984540054, 1e-15);
    assertClose(StudentT.NORMAL.above(20), 2.7536241186062337e-89, 20 * 20 * Math.ulp(1.0));
    assertThat(StudentT.NORMAL.sd()).isEqualTo(1);
  }
}
