package org.bayesnodes.engine.format2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;

import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.NegativeBinomial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountMixtureTest {
  private static Distribution count(double median, double logVariance, double excess) {
    return CountMixture.of(new UncertainRate(Math.log(median), logVariance), excess);
  }

  @ParameterizedTest
  @CsvSource({"3, 0.001, 0", "3, 0.2, 0", "0.1, 0.5, 1", "40, 0.1, 0.05", "300, 0.3, 0.001"})
  void theProbabilitiesAgreeWithTheMomentsTailsAndQuantiles(
      double median, double variance, double excess) {
    Distribution count = count(median, variance, excess);
    double total = 0;
    double mean = 0;
    double squares = 0;
    double upper = count.upperQuantile(0.025);
    for (int k = 0; total < 1 - 1e-11; k++) {
      double probability = count.density(k);
      assertThat(k >= upper).isEqualTo(total + probability >= 0.975);
      if (k == upper) {
        assertClose(count.atLeast(k), 1 - total, 1e-9);
        assertClose(count.atMost(k), total + probability, 1e-9);
      }
      total += probability;
      mean += k * probability;
      squares += k * (k * probability);
    }
    assertClose(mean, count.mean(), 1e-4);
    assertClose(Math.sqrt(squares - mean * mean), count.sd(), 1e-3);
  }

  /** The reference integrates over the rate in 2,001 steps. */
  @ParameterizedTest
  @CsvSource({"2, 0.13, 0.5", "20, 0.02, 0.01", "20, 0.3, 0.02", "0.5, 4, 0"})
  void theAlarmLevelIsThatOfTheExactMixture(double median, double variance, double excess) {
    Distribution count = count(median, variance, excess);
    double limit = count.quantile(0.99);
    double size = 1 / (excess + 1e-12);
    double exact = 0;
    for (int i = -1000; i <= 1000; i++) {
      double z = i / 125.0;
      double mean = median * Math.exp(Math.sqrt(variance) * z);
      double weight = Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) / 125;
      exact += weight * NegativeBinomial.of(size, size, mean).atLeast(limit);
    }
    assertThat(count.atLeast(limit)).isCloseTo(exact, within(0.001));
  }

  @Test
  void hugeCountsHaveTheQuantilesOfTheirRate() {
    assertClose(count(1e9, 0.25, 0).quantile(0.975), 1e9 * Math.exp(0.5 * 1.96), 0.01);
  }
}
