package org.bayesnodes.math.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sums that are matched by their moments, against their exact convolutions. */
class SumMomentsTest {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;
  private static final int COUNTS = 700;

  private static SumMoments moments(Distribution part, double most) {
    double third =
        IntStream.range(0, COUNTS)
            .mapToDouble(k -> part.density(k) * Math.pow(k - part.mean(), 3))
            .sum();
    return new SumMoments(
        part.mean(), part.sd() * part.sd(), third, ENDLESS, new Support(0, most, true));
  }

  /** The largest gap between the matched and the exact distribution function. */
  private static double gap(List<Distribution> parts, double mostOfEach) {
    double[] exact = new double[COUNTS];
    exact[0] = 1;
    SumMoments sum = SumMoments.ZERO;
    for (Distribution part : parts) {
      sum = sum.plus(moments(part, mostOfEach));
      double[] own = IntStream.range(0, COUNTS).mapToDouble(part::density).toArray();
      for (int k = COUNTS - 1; k >= 0; k--) {
        double mass = 0;
        for (int j = 0; j <= k; j++) {
          mass += own[j] * exact[k - j];
        }
        exact[k] = mass;
      }
    }
    Distribution matched = sum.distribution();
    double gap = 0;
    double below = 0;
    for (int k = 0; below < 1 - 1e-6; k++) {
      gap = Math.max(gap, Math.abs(1 - matched.atLeast(k) - below));
      below += exact[k];
      gap = Math.max(gap, Math.abs(matched.atMost(k) - below));
    }
    for (double probability : new double[] {0.025, 0.4, 0.975}) {
      double quantile = matched.quantile(probability);
      assertThat(probability).isBetween(matched.atMost(quantile - 1), matched.atMost(quantile));
    }
    return gap;
  }

  @Test
  void ratesOfOneScaleAndTrialsOfTwoSharesAreExact() {
    assertThat(gap(List.of(NegativeBinomial.of(3, 2, 5), NegativeBinomial.of(0.5, 4, 10)), ENDLESS))
        .isLessThan(1e-10);
    var known = new BetaBinomial(10, 3e12, 7e12);
    assertThat(gap(List.of(known, known, known), 10)).isLessThan(1e-6);
    assertThat(gap(List.of(known, known, new BetaBinomial(10, 9e12, 1e12)), 10)).isLessThan(1e-6);
  }

  @Test
  void aVagueRateBesideWellKnownOnesKeepsItsLongTail() {
    List<Distribution> parts =
        List.of(NegativeBinomial.of(0.5, 1, 20), NegativeBinomial.of(10_000, 100, 1));

    assertThat(gap(parts, ENDLESS)).isLessThan(0.001);
  }

  @Test
  void anyMixOfRatesIsClose() {
    var random = new Random(1);
    for (int trial = 0; trial < 30; trial++) {
      List<Distribution> parts = new ArrayList<>();
      for (int i = 0; i < 2 + trial % 5; i++) {
        double shape = 0.5 * Math.exp(5 * random.nextDouble());
        parts.add(NegativeBinomial.of(shape, shape, 0.2 * Math.exp(4 * random.nextDouble())));
      }
      assertThat(gap(parts, ENDLESS)).isLessThan(0.03);
    }
  }

  /** Patients whose log odds have this mean and an SD of 1.5. */
  @ParameterizedTest
  @CsvSource({"2, -2", "3, -3", "10, -2", "10, 2", "40, 0", "300, -2"})
  void trialsOfUnequalRiskAreClose(int patients, double logOdds) {
    var random = new Random(patients);
    for (int trial = 0; trial < 60 / patients + 1; trial++) {
      List<Distribution> parts = new ArrayList<>();
      for (int i = 0; i < patients; i++) {
        parts.add(new BetaBinomial(1, Math.exp(logOdds + 1.5 * random.nextGaussian()), 1));
      }
      assertThat(gap(parts, 1)).isLessThan(0.02);
    }
  }

  @ParameterizedTest
  @CsvSource({"1", "-1"})
  void aGammaIsMatchedExactlyOnEitherSide(int side) {
    var gamma = new Gamma(3, 0.5);
    var sum = new SumMoments(side * 6, 12, side * 48, ENDLESS, Support.ANY).distribution();

    assertThat(sum.quantile(0.5 + side * 0.4)).isCloseTo(side * gamma.quantile(0.9), within(1e-9));
    assertThat(side > 0 ? sum.atLeast(40) : sum.atMost(-40))
        .isCloseTo(gamma.atLeast(40), within(1e-15));
    assertThat(sum.logDensity(side * 2)).isCloseTo(gamma.logDensity(2), within(1e-9));
  }

  @Test
  void aSkewedSumOfUncertainVarianceStaysInItsSupport() {
    var sum = new SumMoments(1, 1, 1, 5, new Support(0, ENDLESS, false)).distribution();

    assertThat(sum.quantile(0.025)).isZero();
    assertThat(sum.atLeast(0)).isEqualTo(1);
    assertThat(sum.atLeast(sum.upperQuantile(0.01))).isCloseTo(0.01, within(1e-10));
  }
}
