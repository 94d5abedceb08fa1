package org.bayesnodes.math.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.math.distribution.DistributionsTest.logUniform;

import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The reference tables come from src/test/python/shares_and_contrasts.py (mpmath). */
class SharesAndContrastsTest {
  private static ParameterDistribution of(boolean share, double alpha, double beta) {
    return share ? new Beta(alpha, beta) : new Gamma(alpha, beta);
  }

  private static Contrast contrast(ParameterDistribution first, ParameterDistribution second) {
    return new Contrast(Contrast.Side.of(first), Contrast.Side.of(second));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "beta.csv", numLinesToSkip = 1)
  void beta(double alpha, double beta, double x, double log, double atMost, double atLeast) {
    var share = new Beta(alpha, beta);
    // One rounding of 1 − x moves x by that much, in standard deviations.
    double tolerance = 1e-12 + 1e-15 * Math.sqrt(Math.min(alpha, beta));
    assertThat(share.logDensity(x)).isCloseTo(log, within(tolerance));
    assertClose(share.atMost(x), atMost, tolerance);
    assertClose(share.atLeast(x), atLeast, tolerance);
    double found = atMost < atLeast ? share.quantile(atMost) : share.upperQuantile(atLeast);
    assertClose(found, x, 1e-13 / Math.min(1, alpha));
  }

  @Test
  void betaQuantilesInvertTheDistributionFunction() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 10_000; i++) {
      var share = new Beta(logUniform(random, 1e-3, 1e12), logUniform(random, 1e-3, 1e12));
      double tail = i % 2 == 0 ? logUniform(random, 1e-16, 0.5) : random.nextDouble(0.001, 0.5);
      boolean upper = random.nextBoolean();
      double x = upper ? share.upperQuantile(tail) : share.quantile(tail);
      DoubleUnaryOperator surplus =
          at -> upper ? tail - share.atLeast(at) : share.atMost(at) - tail;
      double slack = x * 1e-12 / Math.min(1, Math.min(share.alpha(), share.beta())) + 1e-290;
      assertThat(surplus.applyAsDouble(x + slack)).as("%s, %s", share, tail).isNotNegative();
      assertThat(surplus.applyAsDouble(x - slack)).as("%s, %s", share, tail).isNotPositive();
    }
  }

  @ParameterizedTest
  @CsvFileSource(resources = "beta-binomial.csv", numLinesToSkip = 1)
  void betaBinomial(
      double trials,
      double alpha,
      double beta,
      double count,
      double log,
      double atMost,
      double atLeast) {
    var forecast = new BetaBinomial(trials, alpha, beta);
    double tolerance = trials > 1e4 ? 1e-10 : 1e-12;
    assertThat(forecast.logDensity(count)).isCloseTo(log, within(tolerance));
    assertClose(forecast.atMost(count), atMost, tolerance);
    assertClose(forecast.atLeast(count), atLeast, tolerance);
    Score score = forecast.score(count);
    assertThat(score.logDensity()).isCloseTo(log, within(tolerance));
    assertClose(score.atMost(), atMost, tolerance);
    assertClose(score.atLeast(), atLeast, tolerance);
  }

  @Test
  void fewTrialsGetTheIntervalsAndScoresOfTheGeneralMethods() {
    var random = new SplittableRandom(3);
    for (int i = 0; i < 5000; i++) {
      int trials = random.nextInt(i % 2 == 0 ? 8 : 202);
      var forecast =
          new BetaBinomial(trials, logUniform(random, 1e-3, 1e9), logUniform(random, 1e-3, 1e9));
      double level = 1 - logUniform(random, 1e-9, 0.99);
      double tail = (1 - level) / 2;
      assertThat(forecast.interval(level))
          .as("%s, %s", forecast, level)
          .isEqualTo(new Interval(forecast.quantile(tail), forecast.upperQuantile(tail)));
      int count = random.nextInt(trials + 1);
      Score score = forecast.score(count);
      assertThat(score.logDensity()).isCloseTo(forecast.logDensity(count), within(1e-11));
      assertClose(score.atMost(), forecast.atMost(count), 1e-11);
      assertClose(score.atLeast(), forecast.atLeast(count), 1e-11);
    }
  }

  @Test
  void betaBinomialQuantilesAreTheFirstCountsToReachTheirLevel() {
    var random = new SplittableRandom(2);
    for (int i = 0; i < 3000; i++) {
      var forecast =
          new BetaBinomial(
              Math.floor(logUniform(random, 0.5, i % 10 == 0 ? 1e12 : 1e4)),
              logUniform(random, 1e-3, 1e9),
              logUniform(random, 1e-3, 1e9));
      double tail = i % 2 == 0 ? logUniform(random, 1e-12, 0.5) : random.nextDouble(0.001, 0.5);
      double lower = forecast.quantile(tail);
      double upper = forecast.upperQuantile(tail);
      String which = forecast + ", " + tail;
      assertThat(forecast.atMost(lower)).as(which).isGreaterThan(tail * (1 - 1e-8));
      assertThat(forecast.atMost(lower - 1)).as(which).isLessThan(tail * (1 + 1e-8));
      assertThat(forecast.atLeast(upper + 1)).as(which).isLessThan(tail * (1 + 1e-8));
      assertThat(forecast.atLeast(upper)).as(which).isGreaterThan(tail * (1 - 1e-8));
    }
  }

  @Test
  void aUniformCountReachesALevelThatItEquals() {
    var uniform = new BetaBinomial(39, 1, 1);
    assertThat(uniform.interval(0.9)).isEqualTo(new Interval(1, 37));
    assertThat(uniform.quantile(0.5)).isEqualTo(19);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "contrasts.csv", numLinesToSkip = 1)
  void contrasts(
      String family,
      double a,
      double b,
      double secondA,
      double secondB,
      double ratio,
      double difference,
      double higher,
      double ratioAtMost,
      double differenceAtMost) {
    boolean share = family.equals("Beta");
    var contrast = contrast(of(share, a, b), of(share, secondA, secondB));
    assertClose(contrast.higher(), higher, 1e-10);
    // A quantile of a small shape magnifies rounding by 1/shape.
    double tolerance = 1e-10 / Math.min(1, Math.min(Math.min(a, b), Math.min(secondA, secondB)));
    assertClose(end(contrast::ratio, ratioAtMost), ratio, tolerance);
    assertClose(end(contrast::difference, differenceAtMost), difference, 10 * tolerance);
  }

  /** The quantile, as an end of an interval. */
  private static double end(DoubleFunction<Interval> interval, double atMost) {
    Interval found = interval.apply(Math.abs(1 - 2 * atMost));
    return atMost < 0.5 ? found.lower() : found.upper();
  }

  /** The ratio of two Gamma variables is a scaled Beta-prime variable. */
  @Test
  void ratiosOfRatesMatchTheirClosedForm() {
    var random = new SplittableRandom(3);
    for (int i = 0; i < 300; i++) {
      var first = new Gamma(logUniform(random, 0.05, 1e9), logUniform(random, 1e-9, 1e9));
      var second = new Gamma(logUniform(random, 0.05, 1e9), logUniform(random, 1e-9, 1e9));
      double odds =
          new Beta(second.shape(), first.shape()).quantile(0.025)
              / new Beta(first.shape(), second.shape()).upperQuantile(0.025);
      assertClose(
          contrast(first, second).ratio(0.95).lower(), odds * first.rate() / second.rate(), 1e-9);
    }
  }

  /** Swapping the two integrates over the other's density, so this compares two integrals. */
  @Test
  @Timeout(60)
  void anyTwoPosteriorsGiveOrderedAndComplementaryResults() {
    var random = new SplittableRandom(4);
    for (int i = 0; i < 400; i++) {
      boolean share = i % 2 == 0;
      var first = of(share, logUniform(random, 1e-3, 1e9), logUniform(random, 1e-3, 1e9));
      var second = of(share, logUniform(random, 1e-3, 1e9), logUniform(random, 1e-3, 1e9));
      var contrast = contrast(first, second);
      String which = first + ", " + second;
      assertThat(contrast.higher() + contrast(second, first).higher())
          .as(which)
          .isCloseTo(1, within(1e-10));
      Interval ratio = contrast.ratio(0.9);
      Interval difference = contrast.difference(0.9);
      assertThat(contrast.medianRatio()).as(which).isBetween(ratio.lower(), ratio.upper());
      assertThat(difference.lower()).as(which).isLessThanOrEqualTo(difference.upper());
      // By Cantelli's inequality, a tail of 5% starts within √19 standard deviations.
      double reach = Math.sqrt(19) * Math.hypot(first.sd(), second.sd()) + 1e-14;
      assertThat(difference.lower()).as(which).isCloseTo(contrast.meanDifference(), within(reach));
      assertThat(difference.upper()).as(which).isCloseTo(contrast.meanDifference(), within(reach));
    }
  }
}
