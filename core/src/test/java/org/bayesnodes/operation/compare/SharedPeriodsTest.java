package org.bayesnodes.operation.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.means.Means;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that run over several days. Arm 0 is the baseline. */
class SharedPeriodsTest {
  private static final Learner<?> SHARES = BetaBinomialModel.learner(ShareSettings.of("k", "n"));
  private static final Learner<?> RATES =
      GammaPoisson.learner(new CountSettings("k", "n", new RatePrior.Automatic(), null));
  private static final CompareSettings BY_TOTALS =
      new CompareSettings(null, null, Better.HIGHER, 0.95, Against.BASELINE, false);

  private final Runs runs = new Runs();

  private static MemoryTable table() {
    return MemoryTable.of("test:INT", "arm:INT", "day:INT", "n", "k");
  }

  /** Rows without noise. An arm of size 0 has no row. */
  private static MemoryTable exact(
      int arms, int days, IntBinaryOperator size, ToDoubleBiFunction<Integer, Integer> value) {
    var data = table();
    for (int day = 0; day < days; day++) {
      for (int arm = 0; arm < arms; arm++) {
        int n = size.applyAsInt(arm, day);
        if (n > 0) {
          data.row(0, arm, day, n, Math.rint(n * value.applyAsDouble(arm, day)));
        }
      }
    }
    return data;
  }

  /** Arm 1 is 15% better, and gets its traffic just as conversions halve. */
  private static MemoryTable ramp(int days) {
    return exact(
        2,
        days,
        (arm, day) -> day >= days / 2 ? 10_000 : arm == 0 ? 19_000 : 1000,
        (arm, day) -> (day < days / 2 ? 0.08 : 0.04) * (arm == 0 ? 1 : 1.15));
  }

  private static LearnerSettings daily(Double halfLife) {
    return LearnerSettings.DEFAULT
        .groupedBy("test", "arm")
        .timedBy(new TimeSettings("day", Repeats.FAIL, false, halfLife));
  }

  private MemoryTable learn(Learner<?> learner, MemoryTable data, MemoryTable previous) {
    return runs.learn(learner, daily(null), data, previous);
  }

  private MemoryTable compare(MemoryTable posterior) {
    return runs.compare(CompareSettings.DEFAULT, posterior);
  }

  @Test
  void rampedUpTrafficDoesNotReverseTheWinner() {
    for (Learner<?> learner : new Learner<?>[] {SHARES, RATES}) {
      var posterior = learn(learner, ramp(14), null);
      var result = compare(posterior);
      assertClose(result.number(1, "Ratio"), 1.15, 1e-3);
      assertThat(result.number(1, "P(Best)")).isGreaterThan(0.999);
      assertClose(result.number(1, "P(Higher)"), result.number(1, "P(Best)"), 1e-9);
      assertThat(runs.compare(BY_TOTALS, posterior).number(1, "Ratio")).isLessThan(0.8);
    }
    assertThat(runs.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"14,", "150,", "30, 7"})
  void nightsAndPartitionsGiveWhatOneRunGives(int days, Double halfLife) {
    var data = ramp(days);
    var whole = runs.learn(SHARES, daily(halfLife), data, null);
    MemoryTable nightly = null;
    for (int day = 0; day < days; day++) {
      nightly = runs.learn(SHARES, daily(halfLife), data.slice(2 * day, 2 * day + 2), nightly);
    }
    assertThat(nightly.cell(1, "Period Sums")).isEqualTo(whole.cell(1, "Period Sums"));
    compare(nightly).assertSameAs(compare(whole), 1e-6);
    assertClose(compare(whole).number(1, "Ratio"), 1.15, 0.02);
    var parts =
        runs.learn(SHARES, daily(halfLife), data.slice(0, 9), null)
            .plus(runs.learn(SHARES, daily(halfLife), data.slice(9, 2 * days), null));
    compare(parts).assertSameAs(compare(whole), 1e-6);
  }

  @Test
  void aHalfLifeFavoursTheLatestPeriods() {
    var data =
        exact(2, 40, (arm, day) -> 10_000, (arm, day) -> arm == 1 && day >= 20 ? 0.06 : 0.05);
    assertClose(compare(runs.learn(SHARES, daily(2.0), data, null)).number(1, "Ratio"), 1.2, 2e-3);
  }

  @Test
  void aPosteriorWithoutPeriodsIsComparedByTotalsAndContinuesAsOnePeriod() {
    var data = ramp(14);
    var whole = learn(SHARES, data, null);
    compare(whole.without("Period Sums")).assertSameAs(runs.compare(BY_TOTALS, whole), 0);
    var older = learn(SHARES, data.slice(0, 14), null).without("Period Sums");
    assertClose(compare(learn(SHARES, data.slice(14, 28), older)).number(1, "Ratio"), 1.15, 1e-3);
    var cut = whole.with("Period Sums", ColumnType.TEXT, text -> ((String) text).substring(0, 30));
    assertRefused(() -> compare(cut), "'Period Sums'", "truncated");
  }

  @Test
  void sharesNearOneAreComparedByTheirFailures() {
    var data = ramp(14);
    var rests = table();
    for (int row = 0; row < data.size(); row++) {
      double n = data.number(row, "n");
      rests.row(0, row % 2, row / 2, n, n - data.number(row, "k"));
    }
    assertClose(
        compare(learn(SHARES, rests, null)).number(1, "Difference Upper"),
        -compare(learn(SHARES, data, null)).number(1, "Difference Lower"),
        1e-6);
  }

  /** Arm 2 meets arm 0 only through arm 1, so the variances of two contrasts add up. */
  @Test
  void armsThatNeverMeetAreLinkedThroughAThird() {
    var data =
        exact(
            3,
            20,
            (arm, day) -> arm == (day < 10 ? 2 : 0) ? 0 : 100_000,
            (arm, day) -> day < 10 ? 0.01 : 0.03);
    var result = compare(learn(RATES, data, null));
    assertClose(result.number(2, "Ratio"), 1, 1e-3);
    double sd = Math.sqrt(2 / 10_000.0 + 2 / 30_000.0);
    assertClose(Math.log(result.number(2, "Ratio Upper")), 1.96 * sd, 0.03);
    assertThat(Arrays.stream(result.numbers("P(Best)")).sum()).isCloseTo(1, within(1e-9));
  }

  @Test
  void armsThatTakeTurnsShareLongerPeriods() {
    var data =
        exact(
            2,
            20,
            (arm, day) -> day % 2 != arm ? 0 : arm == 1 && day < 10 ? 1000 : 10_000,
            (arm, day) -> (day < 10 ? 0.08 : 0.04) * (arm == 0 ? 1 : 1.15));
    assertClose(compare(learn(SHARES, data, null)).number(1, "Ratio"), 1.15, 2e-3);
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void groupsThatFollowEachOtherKeepTheirTotalsWithAWarning() {
    var data = exact(2, 20, (arm, day) -> day / 10 == arm ? 900 : 0, (arm, day) -> 0.1 + arm / 9.0);
    var posterior = learn(SHARES, data, null);
    var byTotals = runs.compare(BY_TOTALS, posterior);
    assertThat(runs.warnings).isEmpty();
    compare(posterior).assertSameAs(byTotals, 0);
    assertThat(runs.warnings).singleElement().asString().contains("share no period");
    compare(learn(SHARES, data.row(0, 0, 10, 900, 90), null));
    assertThat(runs.warnings).last().asString().contains("--ignore-periods");
  }

  @Test
  void filledDaysCountAsPeriodsWithoutEvents() {
    var draws = new Draws(3);
    var all = table();
    var events = table();
    for (int day = 0; day < 100; day++) {
      for (int arm = 0; arm < 2; arm++) {
        double k = day % 99 == 0 ? 1 : draws.poisson(0.6 + arm);
        all.row(0, arm, day, 1, k);
        if (k > 0) {
          events.row(0, arm, day, 1, k);
        }
      }
    }
    var filling =
        new CountSettings(
            "k", null, new RatePrior.Automatic(), null, DispersionChoice.DEFAULT, true);
    compare(learn(GammaPoisson.learner(filling), events, null))
        .assertSameAs(compare(learn(RATES, all, null)), 1e-6);
  }

  /** Few rows, gaps, zeros and lumps, with and without a half-life. */
  @Test
  void anySparseTableGivesChancesThatAddUpToOne() {
    var random = new SplittableRandom(2);
    Learner<?>[] learners = {SHARES, RATES, Means.learner(new Variables(List.of(), "k", "n"))};
    for (int trial = 0; trial < 190; trial++) {
      var data = table();
      int arms = random.nextInt(2, 8);
      int days = random.nextInt(2, trial % 5 == 0 ? 200 : 6);
      for (int row = random.nextInt(2, 30); row > 0; row--) {
        int n = 1 + random.nextInt(1 << random.nextInt(20));
        double k = Math.rint(n * Math.max(0, Math.min(1, random.nextDouble(-0.5, 1.2))));
        data.row(0, random.nextInt(arms), random.nextInt(days), n, trial % 6 == 2 ? k - 3 : k);
      }
      var settings =
          LearnerSettings.DEFAULT
              .groupedBy("arm")
              .timedBy(new TimeSettings("day", Repeats.FAIL, true, trial % 4 == 0 ? 3.0 : null));
      var against = trial % 7 < 3 ? Against.AVERAGE : Against.BASELINE;
      var result =
          runs.compare(
              new CompareSettings(null, null, Better.HIGHER, 0.95, against, true),
              runs.learn(learners[trial % 3], settings, data, null));
      assertThat(Arrays.stream(result.numbers("P(Best)")).sum())
          .as("trial %d", trial)
          .isCloseTo(1, within(1e-6));
    }
  }

  /** Arm 0 has no negative row, but it ran only on a day that is far better than the average. */
  @Test
  void aMeanMayTurnNegativeInAnAveragePeriod() {
    var data = table().row(0, 0, 1, 1, 1).row(0, 0, 1, 1, 3);
    data.row(0, 1, 1, 1, 19).row(0, 1, 1, 1, 21).row(0, 1, 2, 100, -100);
    var result = compare(learn(Means.learner(new Variables(List.of(), "k", "n")), data, null));
    assertClose(result.number(1, "Difference"), 18, 1e-9);
    assertThat(result.cell(1, "Ratio")).isNull();
    assertThat(result.number(1, "P(Best)")).isGreaterThan(0.5);
  }

  /** The shares of tests whose interval holds the truth, and lies above the value of no gain. */
  private static double[] score(MemoryTable result, String what, double truth, double none) {
    int[] rows =
        IntStream.range(0, result.size()).filter(r -> result.number(r, "arm") == 1).toArray();
    double held = 0;
    double found = 0;
    for (int row : rows) {
      double lower = result.number(row, what + " Lower");
      held += lower <= truth && truth <= result.number(row, what + " Upper") ? 1 : 0;
      found += lower > none ? 1 : 0;
    }
    return new double[] {held / rows.length, found / rows.length};
  }

  /** Weekends convert 30% less. A skewed test gives arm 1 most of its traffic then. */
  @ParameterizedTest
  @CsvSource({
    "2, 14, 5000, false, 0, 0.9",
    "2, 14, 5000, true, 0, 0.5",
    "2, 14, 5000, false, 0.05, 0.6",
    "2, 14, 5000, true, 0.15, 0.1",
    "2, 3, 5000, false, 0, 0.1",
    "2, 7, 5000, false, 0.1, 0.1",
    "2, 100, 10, true, 0, 0",
    "4, 14, 5000, true, 0.05, 0.3"
  })
  void theIntervalHoldsAGainOfATenth(
      int arms, int days, int size, boolean skewed, double ownNoise, double power) {
    var draws = new Draws(days + arms);
    var data = table();
    for (int test = 0; test < 400; test++) {
      for (int day = 0; day < days; day++) {
        for (int arm = 0; arm < arms; arm++) {
          boolean weekend = day % 7 < 2;
          double n = size * (!skewed ? 1 : weekend == (arm == 1) ? 1.8 : 0.2);
          double rate = 0.05 * (weekend ? 0.7 : 1) * (arm == 1 ? 1.1 : 1);
          data.row(test, arm, day, n, draws.poisson(n * rate * draws.logNormal(ownNoise)));
        }
      }
    }
    double[] score = score(compare(learn(RATES, data, null)), "Ratio", 1.1, 1);
    assertThat(score[0]).isBetween(0.91, 0.99);
    assertThat(score[1]).isGreaterThanOrEqualTo(power);
  }

  /** Each row is a day's mean of n visitors, on a level that swings far more than its noise. */
  @ParameterizedTest
  @CsvSource({"0", "-100"})
  void dailyMeansAreComparedWithinTheirDays(double offset) {
    var draws = new Draws(5);
    var data = table();
    for (int test = 0; test < 400; test++) {
      for (int day = 0; day < 14; day++) {
        for (int arm = 0; arm < 2; arm++) {
          double n = arm == 1 && day < 7 ? 100 : 400;
          double noise = 10 * Math.log(draws.logNormal(1)) / Math.sqrt(n);
          data.row(test, arm, day, n, offset + (day < 7 ? 30 : 20) + 1.5 * arm + noise);
        }
      }
    }
    var means = Means.learner(new Variables(List.of(), "k", "n"));
    double[] score = score(compare(learn(means, data, null)), "Difference", 1.5, 0);
    assertThat(score[0]).isBetween(0.91, 0.995);
    assertThat(score[1]).isGreaterThan(0.9);
  }
}
