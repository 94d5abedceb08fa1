package org.bayesnodes.operation.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.InMemory;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.math.distribution.Contrast;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareDraws;
import org.bayesnodes.model.shares.ShareSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded experiments, each learned by itself with the default settings. */
class SeededTrialsTest {
  private static final int ROW_SIZE = 200;

  /** Each arm's posterior, from rows of 200 trials or of that exposure. */
  private static List<Contrast.Side> experiment(
      boolean shares, double[] truths, int rows, double dispersion, Draws draws) {
    double[][] counts = new double[truths.length][rows];
    double[][] sizes = new double[truths.length][rows];
    for (int arm = 0; arm < truths.length; arm++) {
      double truth = truths[arm];
      Arrays.fill(sizes[arm], ROW_SIZE);
      Arrays.setAll(
          counts[arm],
          row ->
              shares
                  ? new ShareDraws(draws).lumpy(ROW_SIZE, truth, dispersion)
                  : draws.lumpy(ROW_SIZE * truth, dispersion));
    }
    Learner<?> learner =
        shares
            ? BetaBinomialModel.learner(ShareSettings.of("k", "n"))
            : GammaPoisson.learner(new CountSettings("k", "n", new RatePrior.Automatic(), null));
    return InMemory.fits(learner, counts, sizes).stream()
        .map(fit -> Contrast.Side.of(fit.posterior()))
        .toList();
  }

  /** The ratio's 95% interval excludes 1 exactly where P(Higher) is outside 2.5% to 97.5%. */
  @ParameterizedTest
  @CsvSource({
    "false, 14, 1",
    "false, 14, 2",
    "false, 30, 8",
    "true, 1, 1",
    "true, 14, 1",
    "true, 14, 2",
    "true, 30, 8"
  })
  void twoEqualArmsSeldomLookDifferent(boolean shares, int rows, double dispersion) {
    var draws = new Draws(rows);
    int alarms = 0;
    for (int trial = 0; trial < 1000; trial++) {
      var arms = experiment(shares, new double[] {0.05, 0.05}, rows, dispersion, draws);
      alarms += Math.abs(new Contrast(arms.get(0), arms.get(1)).higher() - 0.5) > 0.475 ? 1 : 0;
    }
    assertThat(alarms).isBetween(20, 80);
  }

  /** Of 20 arms, one is 30% better than the others. */
  @Test
  void oneWinnerAmongManyIsNotDrawnTowardsTheRestUnlessThatIsAskedFor() {
    double own = coverage(new RatePrior.Automatic());
    double pooled = coverage(new RatePrior.Learned());
    assertThat(own).isBetween(0.92, 0.98);
    assertThat(pooled).isLessThan(0.6);
  }

  private static double coverage(RatePrior prior) {
    var draws = new Draws(20);
    var runs = new Runs();
    var settings =
        Runs.Counting.of("k", null, prior, null, null, LearnerSettings.DEFAULT.groupedBy("arm"));
    int held = 0;
    for (int trial = 0; trial < 300; trial++) {
      var data = MemoryTable.of("arm:INT", "k");
      IntStream.range(0, 20)
          .forEach(arm -> data.row(arm, draws.poisson(arm == 1 ? 1.3 * 140 : 140)));
      var result = runs.compare(CompareSettings.DEFAULT, runs.counts(settings, data, null));
      held +=
          result.number(1, "Ratio Lower") < 1.3 && result.number(1, "Ratio Upper") > 1.3 ? 1 : 0;
    }
    return held / 300.0;
  }
}
