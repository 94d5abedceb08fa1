package org.bayesnodes.math.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** exp(Z/2), on either side of 0. */
  @ParameterizedTest
  @CsvSource({"1", "-1"})
  void aLogNormalIsMatchedExactly(int side) {
    var sum = amount(1, 0.5).times(side).distribution();

    assertThat(sum.quantile(0.5 + side * 0.475))
        .isCloseTo(side * Math.exp(1.959963984540054 / 2), within(1e-12));
    assertThat(side > 0 ? sum.atLeast(Math.exp(3)) : sum.atMost(-Math.exp(3)))
        .isCloseTo(9.865876450376946e-10, within(1e-19));
    assertThat(sum.density(side)).isCloseTo(2 / Math.sqrt(2 * Math.PI), within(1e-12));
  }

  /** It is 0, or with this chance exp(σZ). */
  private static SumMoments amount(double chance, double sigma) {
    double[] raw =
        IntStream.range(0, 4)
            .mapToDouble(k -> chance * Math.exp(k * k * sigma * sigma / 2))
            .toArray();
    return new SumMoments(
            raw[1],
            raw[2] - raw[1] * raw[1],
            raw[3] - 3 * raw[1] * raw[2] + 2 * Math.pow(raw[1], 3),
            ENDLESS,
            new Support(0, ENDLESS, false))
        .withChanceOfZero(1 - chance);
  }

  @ParameterizedTest
  @CsvSource({
    "5, 1, 1.2",
    "200, 1, 1.5",
    "10, 0.05, 1.2",
    "40, 0.05, 1.2",
    "200, 0.05, 1.2",
    "200, 0.05, 0.3"
  })
  void intervalsHoldSumsOfSkewedAndRareAmounts(int rows, double chance, double sigma) {
    var random = new Random(rows);
    Interval interval =
        Stream.generate(() -> amount(chance, sigma))
            .limit(rows)
            .reduce(SumMoments.ZERO, SumMoments::plus)
            .distribution()
            .interval(0.95);
    int above = 0;
    int below = 0;
    for (int trial = 0; trial < 10_000; trial++) {
      double sum = 0;
      for (int i = 0; i < rows; i++) {
        sum += random.nextDouble() < chance ? Math.exp(sigma * random.nextGaussian()) : 0;
      }
      above += sum > interval.upper() ? 1 : 0;
      below += sum < interval.lower() ? 1 : 0;
    }

    assertThat(above).isBetween(150, 350);
    assertThat(below).isLessThan(500);
  }

  @Test
  void aSkewedSumOfUncertainVarianceStaysInItsSupport() {
    var sum = new SumMoments(1, 1, 1, 5, new Support(0, ENDLESS, false)).distribution();

    assertThat(sum.quantile(0.025)).isZero();
    assertThat(sum.atLeast(0)).isEqualTo(1);
    assertThat(sum.atLeast(sum.upperQuantile(0.01))).isCloseTo(0.01, within(1e-10));
  }
}
