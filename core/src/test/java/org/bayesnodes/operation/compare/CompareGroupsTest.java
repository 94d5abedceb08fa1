package org.bayesnodes.operation.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.math.distribution.Contrast;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CompareGroupsTest {
  private final Runs runs = new Runs();

  private MemoryTable compare(String by, String baseline, Better better, MemoryTable posterior) {
    return runs.compare(new CompareSettings(by, baseline, better, 0.95), posterior);
  }

  private static MemoryTable arms() {
    return MemoryTable.of("arm:TEXT", "Alpha", "Beta");
  }

  /** For exponential posteriors all of it has a closed form. */
  @Test
  void exponentialPosteriorsGiveTheClosedForms() {
    var posterior = arms().row("a", 1, 2).row("b", 1, 1).row("c", 1, 5);
    var low = compare(null, null, Better.LOWER, posterior);
    assertThat(low.numbers("P(Best)"))
        .containsExactly(new double[] {0.25, 0.125, 0.625}, within(1e-13));
    assertThat(low.numbers("Expected Loss"))
        .containsExactly(new double[] {0.375, 0.875, 0.075}, within(1e-13));
    assertThat(low.cell(1, "Baseline")).isEqualTo("a");
    assertClose(low.number(1, "Ratio"), 2, 1e-11);
    assertClose(low.number(1, "Ratio Lower"), 2.0 / 39, 1e-11);
    assertClose(low.number(1, "Ratio Upper"), 2 * 39, 1e-11);
    assertClose(low.number(1, "P(Higher)"), 2.0 / 3, 1e-13);
    assertClose(low.number(1, "Difference"), 0.5, 1e-15);
    assertClose(low.number(1, "Difference Lower"), Math.log(0.025 * 3) / 2, 1e-11);
    assertClose(low.number(1, "Difference Upper"), -Math.log(0.025 * 1.5), 1e-11);
    assertThat(low.number(0, "Ratio")).isEqualTo(1);
    assertThat(low.cell(0, "P(Higher)")).isNull();

    var high = compare("arm", "c", Better.HIGHER, posterior);
    double meanOfHighest = 1.0 / 2 + 1 + 1.0 / 5 - 1.0 / 3 - 1.0 / 7 - 1.0 / 6 + 1.0 / 8;
    assertClose(high.number(1, "Expected Loss"), meanOfHighest - 1, 1e-12);
    assertClose(high.number(1, "P(Best)"), 1 - 1.0 / 3 - 1.0 / 6 + 1.0 / 8, 1e-12);
    assertClose(high.number(0, "Ratio"), 2.5, 1e-11);
    assertThat(runs.warnings).isEmpty();
    var figure = (Figure.Comparison) runs.figure.get();
    assertThat(figure.baseline()).isEqualTo("c");
    assertThat(figure.ratios()).extracting(Figure.Ratio::name).containsExactly("a", "b");
  }

  @Test
  void groupsAreComparedWithinTheOtherGroupColumns() {
    var posterior =
        MemoryTable.of("dose:INT", "site:TEXT", "Alpha", "Beta")
            .row(10, "north", 1, 1)
            .row(20, "south", 1, 4)
            .row(20, "north", 1, 2)
            .row(10, "south", 1, 12)
            .row(20, "west", 1, 1)
            .row(30, "west", 1, 5)
            .row(40, "west", 0.5, 0);
    var first = compare("dose", null, Better.HIGHER, posterior);
    assertThat(first.numbers("Baseline")).containsExactly(10, 10, 10, 10, 20, 20, Double.NaN);
    assertThat(first.slice(0, 6).numbers("Ratio"))
        .containsExactly(new double[] {1, 3, 0.5, 1, 1, 0.2}, within(1e-10));
    assertThat(runs.warnings).singleElement().asString().contains("No estimate", "40, west");
    var chosen = compare("dose", "10", Better.HIGHER, posterior);
    assertThat(chosen.cell(4, "Ratio")).isNull();
    assertClose(chosen.number(4, "P(Best)"), 5.0 / 6, 1e-12);
    assertThat(runs.warnings).last().asString().contains("20, west", "baseline");
  }

  @Test
  void theChancesOfBeingBestAddUpToOneForAnyShapes() {
    var random = new SplittableRandom(1);
    for (int trial = 0; trial < 60; trial++) {
      var posterior = arms();
      int groups = trial % 2 == 0 ? 2 : 7;
      for (int g = 0; g < groups; g++) {
        double shape = Math.pow(10, random.nextDouble(-3, trial % 3 == 0 ? -2 : 9));
        posterior.row("g" + g, shape, shape * (1 + random.nextDouble() / Math.sqrt(shape)));
      }
      Better better = trial % 4 < 2 ? Better.HIGHER : Better.LOWER;
      var result = compare(null, null, better, posterior);
      assertThat(Arrays.stream(result.numbers("P(Best)")).sum()).isCloseTo(1, within(1e-10));
      if (groups == 2) {
        assertThat(result.number(better == Better.HIGHER ? 1 : 0, "P(Best)"))
            .isCloseTo(result.number(1, "P(Higher)"), within(1e-10));
      }
    }
  }

  @Test
  @Timeout(30)
  void aThousandEqualGroupsAreEquallyLikelyToBeBest() {
    var posterior = arms();
    IntStream.range(0, 1000).forEach(g -> posterior.row("g" + g, 1, 1));
    var result = compare(null, null, Better.HIGHER, posterior);
    double harmonic = IntStream.rangeClosed(1, 1000).mapToDouble(k -> 1.0 / k).sum();
    for (int g = 0; g < 1000; g++) {
      assertClose(result.number(g, "P(Best)"), 0.001, 1e-10);
      assertClose(result.number(g, "Expected Loss"), harmonic - 1, 1e-10);
    }
  }

  /** The search for the best reports its progress once for each piece that it integrates. */
  @Test
  void theWorkForEachGroupDoesNotGrowWithTheirNumber() {
    var sides =
        IntStream.range(0, 1000)
            .mapToObj(g -> Contrast.Side.of(new Gamma(5 + g / 7.0, 100 + 3 * g)))
            .toList();
    int[] pieces = {0};
    var contest = new Contest(sides, Better.HIGHER, () -> pieces[0]++);
    assertThat(IntStream.range(0, 1000).mapToDouble(contest::probabilityOfBest).sum())
        .isCloseTo(1, within(1e-10));
    assertThat(pieces[0]).isBetween(1, 150);
  }

  @Test
  void whatCannotBeComparedIsRefused() {
    var two = arms().row("a", 1, 1).row("b", 1, 1);
    assertRefused(() -> compare("site", null, Better.HIGHER, two), "'site'", "'arm'");
    assertRefused(() -> compare(null, "z", Better.HIGHER, two), "'z'", "'a', 'b'");
    assertRefused(
        () -> compare(null, null, Better.HIGHER, MemoryTable.of("Alpha", "Beta").row(1, 1)),
        "no group columns");
    var many = arms();
    IntStream.rangeClosed(0, CompareGroups.GROUP_LIMIT).forEach(g -> many.row("g" + g, 1, 1));
    assertRefused(() -> compare(null, null, Better.HIGHER, many), "10,001", "limit");
  }

  @Test
  void aPosteriorWithoutRowsGivesNone() {
    assertThat(compare(null, "a", Better.HIGHER, arms()).size()).isZero();
    assertThat(runs.figure.get()).isInstanceOf(Figure.Empty.class);
  }
}
