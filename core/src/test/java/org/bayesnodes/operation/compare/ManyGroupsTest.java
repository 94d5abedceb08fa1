package org.bayesnodes.operation.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.Draws;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareDraws;
import org.bayesnodes.model.shares.ShareSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;

/** The prior that the learner and the comparison share, and the comparison with the average. */
class ManyGroupsTest {
  private static final CompareSettings AVERAGE =
      new CompareSettings(null, null, Better.HIGHER, 0.95, Against.AVERAGE, true);

  private final Runs runs = new Runs();

  private static MemoryTable table() {
    return MemoryTable.of("group:INT", "k", "n");
  }

  private MemoryTable learn(MemoryTable data) {
    return runs.learn(
        BetaBinomialModel.learner(ShareSettings.of("k", "n")),
        LearnerSettings.DEFAULT.groupedBy("group"),
        data,
        null);
  }

  @Test
  void tinyLuckyGroupsAreNotTheFavourites() {
    var draws = new ShareDraws(new Draws(1));
    var data = table().row(0, 0, 1).row(1, 0, 2).row(2, 0, 3).row(3, 0, 3);
    for (int group = 4; group < 54; group++) {
      data.row(group, draws.binomial(150, draws.beta(10, 20)), 150);
    }
    var result = runs.compare(new CompareSettings(null, null, Better.LOWER, 0.95), learn(data));
    assertThat(Arrays.stream(result.numbers("P(Best)"), 0, 4).sum()).isLessThan(0.15);
  }

  @Test
  void oneWinnerAmongEqualsStandsOutInBothNodesAlike() {
    var data = table();
    for (int group = 0; group < 20; group++) {
      data.row(group, group == 7 ? 260 : 180 + 2 * group, 10_000);
    }
    var posterior = learn(data);
    var result = runs.compare(CompareSettings.DEFAULT, posterior);
    assertThat(posterior.number(7, "Mean")).isBetween(0.025, 0.026);
    assertThat(result.number(7, "P(Best)")).isGreaterThan(0.9);
    for (int group = 1; group < 20; group++) {
      double gap = posterior.number(group, "Mean") - posterior.number(0, "Mean");
      assertThat(result.number(group, "Difference")).isCloseTo(gap, within(1e-12));
    }
    var halves = learn(data.slice(0, 10)).plus(learn(data.slice(10, 20)));
    runs.compare(CompareSettings.DEFAULT, halves).assertSameAs(result, 1e-6);
  }

  @Test
  void withoutAnyEventThereIsNoFavourite() {
    for (int all = 0; all <= 1; all++) {
      var posterior = learn(table().row(0, all * 5000, 5000).row(1, all * 20, 20));
      var result = runs.compare(CompareSettings.DEFAULT, posterior);
      assertThat(result.numbers("P(Best)")).containsExactly(0.5, 0.5);
      assertThat(result.number(1, "P(Higher)")).isEqualTo(0.5);
      assertThat(result.cell(1, "Ratio")).isNull();
      assertThat(result.cell(1, "Expected Loss")).isNull();
      assertThat(runs.warnings).last().asString().contains("no favourite");
    }
  }

  /** Of two exponentials of one scale, one's share of their sum is uniform. */
  @Test
  void theAverageHoldsTheGroupItself() {
    var two = MemoryTable.of("arm:INT", "Alpha", "Beta").row(1, 1, 2).row(2, 1, 2);
    var result = runs.compare(AVERAGE, two);
    assertThat(result.cell(0, "Baseline")).isEqualTo("average");
    assertClose(result.number(0, "Ratio Lower"), 0.05, 1e-9);
    assertClose(result.number(0, "Ratio Upper"), 1.95, 1e-9);
    assertClose(result.number(0, "Difference Upper"), -Math.log(0.05) / 4, 1e-9);
    assertThat(((Figure.Comparison) runs.figure.get()).baseline()).isEqualTo("the average");
    // With a third, its share is Beta(1, 2).
    var three = runs.compare(AVERAGE, two.row(3, 1, 2));
    assertClose(three.number(2, "Ratio Upper"), 3 * (1 - Math.sqrt(0.025)), 1e-9);
    assertClose(three.number(2, "P(Higher)"), 4.0 / 9, 1e-9);
    assertRefused(
        () -> new CompareSettings(null, "1", Better.HIGHER, 0.95, Against.AVERAGE, true),
        "no baseline");
  }

  @Test
  void theAverageWeighsTheGroupsByTheirSize() {
    var data = table().row(0, 80_000, 800_000).row(1, 20_000, 100_000).row(2, 40_000, 100_000);
    var result = runs.compare(AVERAGE, learn(data));
    assertThat(result.numbers("Difference"))
        .containsExactly(new double[] {-0.04, 0.06, 0.26}, within(1e-5));
    assertClose(result.number(2, "Ratio"), 0.4 / 0.14, 1e-4);
  }
}
