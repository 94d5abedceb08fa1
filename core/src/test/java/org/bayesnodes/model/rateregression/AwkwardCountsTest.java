package org.bayesnodes.model.rateregression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.Draws;
import org.junit.jupiter.api.Test;

class AwkwardCountsTest {
  private final Rates rates = Rates.on("x");
  private final Draws draws = new Draws(1);

  private static MemoryTable rows(int count, IntToDoubleFunction x, IntToDoubleFunction n) {
    var table = MemoryTable.of("x", "n");
    for (int i = 0; i < count; i++) {
      table.row(x.applyAsDouble(i), n.applyAsDouble(i));
    }
    return table;
  }

  /** The scores of the rows that were learned. Every number of the fit must be there. */
  private MemoryTable finiteScores(MemoryTable data) {
    Runs.Pair fit = rates.fit(data);
    MemoryTable scores = rates.score(fit.first(), data);
    for (String column : List.of("Ratio", "Ratio Lower", "Ratio Upper", "SD")) {
      assertThat(fit.second().numbers(column)).as(column).doesNotContain(Double.NaN);
    }
    for (String column :
        List.of("Prediction", "Prediction SD", "Upper", "Curve Upper", "Log Density")) {
      assertThat(scores.numbers(column)).as(column).doesNotContain(Double.NaN);
    }
    return scores;
  }

  @Test
  void countsThatSpanManyPowersOfTenAddUp() {
    for (int seed = 0; seed < 25; seed++) {
      var random = new Random(7919L * seed);
      MemoryTable data =
          rows(
              200,
              i -> random.nextDouble(),
              i -> Math.rint(Math.exp(9 + 3 * random.nextGaussian())));
      double predicted = Arrays.stream(finiteScores(data).numbers("Prediction")).sum();
      assertClose(predicted, Arrays.stream(data.numbers("n")).sum(), 0.01);
    }
  }

  @Test
  void aLevelWithoutEventsHasASmallRate() {
    var data = MemoryTable.of("x:TEXT", "n");
    for (int i = 0; i < 20; i++) {
      data.row("a", 3 + i % 2).row("b", 5 + i % 2).row("c", 0);
    }
    MemoryTable scores = finiteScores(data);
    assertClose(scores.number(0, "Prediction"), 3.5, 0.02);
    assertThat(scores.number(2, "Prediction")).isBetween(0.005, 0.1);
  }

  @Test
  void anUnseenLevelGetsAWiderInterval() {
    var data = MemoryTable.of("x:TEXT", "n");
    for (int i = 0; i < 120; i++) {
      data.row("level " + i % 6, draws.poisson(20 + 8 * (i % 6)));
    }
    MemoryTable scores =
        rates.score(
            rates.fit(data).first(), MemoryTable.of("x:TEXT", "n").row("level 2", 0).row("new", 0));
    assertThat(scores.number(1, "Prediction")).isBetween(30.0, 50.0);
    assertThat(scores.number(1, "Prediction SD"))
        .isGreaterThan(2 * scores.number(0, "Prediction SD"));
  }

  @Test
  void aPredictorThatSeparatesZerosGivesAFiniteRatio() {
    for (double mean : new double[] {8, 1e9}) {
      MemoryTable scores = finiteScores(rows(40, i -> i % 2, i -> i % 2 * draws.poisson(mean)));
      assertThat(scores.number(0, "Prediction")).isLessThan(0.2);
      assertClose(scores.number(1, "Prediction"), mean, 0.2);
    }
    MemoryTable scores =
        finiteScores(rows(80, i -> Math.sqrt(i), i -> i < 40 ? 0 : draws.poisson(8)));
    assertThat(scores.number(10, "Prediction")).isLessThan(0.2);
    assertClose(
        Arrays.stream(scores.slice(45, 80).numbers("Prediction")).average().orElseThrow(), 8, 0.15);
  }

  @Test
  void withoutAnyEventsTheRateIsSmallAndTheUserIsTold() {
    assertThat(finiteScores(rows(40, i -> i, i -> 0)).number(20, "Prediction"))
        .isBetween(1e-3, 0.03);
    assertThat(rates.runs().warnings).anyMatch(warning -> warning.contains("no events"));
  }

  @Test
  void oneRowGivesItsOwnRate() {
    MemoryTable scores = finiteScores(rows(1, i -> 3, i -> 5));
    assertClose(scores.number(0, "Prediction"), 5, 0.02);
    assertThat(scores.number(0, "Upper")).isBetween(11.0, 25.0);
    assertThat(rates.runs().warnings).anyMatch(warning -> warning.contains("'x' is constant"));
  }

  @Test
  void countsOfABillionKeepTheirNarrowPoissonIntervals() {
    MemoryTable scores =
        finiteScores(rows(60, i -> i, i -> draws.poisson(1e9 * Math.exp(i / 100.0))));
    assertClose(scores.number(0, "Prediction"), 1e9, 3e-5);
    assertThat(scores.number(0, "Prediction SD") / Math.sqrt(1e9)).isBetween(1.0, 1.3);
  }

  @Test
  void aRowFarBeyondTheDataDoesNotStopTheOthers() {
    MemoryTable posterior =
        rates.fit(rows(60, i -> i - i % 2, i -> draws.poisson(Math.exp(i / 15.0)))).first();
    MemoryTable scores = rates.score(posterior, rows(2, i -> i == 0 ? 1e9 : -1e9, i -> 0));
    assertThat(scores.number(0, "Prediction")).isBetween(1e3, 1e8);
    assertThat(scores.number(1, "Prediction")).isBetween(0.0, 1e-3);
    assertThat(scores.cell(0, "Extrapolated")).isEqualTo(true);
  }

  @Test
  void noExposureMeansNoEvents() {
    MemoryTable data = Policies.of(50, 2, 1).table();
    Rates policies = Policies.rates();
    MemoryTable none = data.slice(0, 1).with("e", e -> 0).with("n", n -> 0);
    MemoryTable scores = policies.score(policies.fit(data.plus(none)).first(), none);
    for (String column : List.of("Prediction", "Prediction SD", "Upper", "Curve Upper")) {
      assertThat(scores.number(0, column)).as(column).isZero();
    }
    assertThat(scores.number(0, "P(At Most)")).isEqualTo(1);
    assertRefused(() -> policies.fit(data.plus(none.with("n", n -> 2))), "without exposure");
  }

  @Test
  void whatIsNoCountIsRefused() {
    assertRefused(() -> rates.fit(rows(9, i -> i, i -> i - 1)), "'n'");
    assertRefused(() -> rates.fit(rows(9, i -> i, i -> i / 2.0)), "'n'");
    assertRefused(() -> Rates.on("x", "n").fit(rows(9, i -> i, i -> i)), "'n'", "predictor");
  }
}
