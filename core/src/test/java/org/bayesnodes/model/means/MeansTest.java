package org.bayesnodes.model.means;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.InMemory;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureSettings;
import org.bayesnodes.picture.Pictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeansTest {
  private static final LearnerSettings BY_ARM = LearnerSettings.DEFAULT.groupedBy("arm");

  private final Runs runs = new Runs();
  private final SplittableRandom random = new SplittableRandom(1);

  private MemoryTable learn(
      String weight, LearnerSettings settings, MemoryTable data, MemoryTable previous) {
    return runs.curves(
            Means.learner(new Variables(List.of(), "y", weight)), settings, data, previous)
        .first();
  }

  private MemoryTable learn(double[]... arms) {
    var data = MemoryTable.of("arm:INT", "y");
    for (int arm = 0; arm < arms.length; arm++) {
      for (double y : arms[arm]) {
        data.row(arm, y);
      }
    }
    return learn(null, BY_ARM, data, null);
  }

  private void assertDrawn() {
    assertThat(Pictures.draw(runs.figure, PictureSettings.DEFAULT, runs)).isPresent();
  }

  /** With 4 degrees of freedom, Student's 97.5% point is 2.7764451. */
  @Test
  void symmetricRowsGiveStudentsIntervals() {
    var posterior = learn(new double[] {-3, -2, -1, 0, 1});
    assertThat(runs.figure.get()).isInstanceOf(Figure.ManyEstimates.class);
    assertDrawn();
    assertThat(posterior.number(0, "Mean")).isEqualTo(-1);
    assertClose(posterior.number(0, "Noise SD"), Math.sqrt(2.5), 1e-12);
    assertClose(posterior.number(0, "Upper"), -1 + 2.7764451 * Math.sqrt(0.5), 1e-7);
    var next = runs.predict(posterior, MemoryTable.of("arm:INT").row(0));
    assertClose(next.number(0, "Lower"), -1 - 2.7764451 * Math.sqrt(3), 1e-7);
  }

  @ParameterizedTest
  @CsvSource({
    "normal, 3, 0.93",
    "normal, 30, 0.93",
    "exponential, 10, 0.92",
    "exponential, 200, 0.93",
    "log-normal, 20, 0.88",
    "log-normal, 400, 0.93",
    "revenue, 400, 0.9",
    "revenue, 4000, 0.93"
  })
  void theIntervalsHoldTheMeanANewRowAndATotal(String shape, int rows, double least) {
    DoubleSupplier draw =
        switch (shape) {
          case "normal" -> () -> 1 + 0.1 * random.nextGaussian();
          case "exponential" -> random::nextExponential;
          case "log-normal" -> () -> Math.exp(1.2 * random.nextGaussian() - 0.72);
          default -> () -> random.nextInt(20) > 0 ? 0 : 20 * Math.exp(random.nextGaussian() - 0.5);
        };
    double[][] values = new double[2000][rows];
    double[][] weights = new double[values.length][];
    double[] ones = IntStream.range(0, rows).mapToDouble(row -> 1).toArray();
    for (int group = 0; group < values.length; group++) {
      values[group] = IntStream.range(0, rows).mapToDouble(row -> draw.getAsDouble()).toArray();
      weights[group] = ones;
    }
    double means = 0;
    double newRows = 0;
    double totals = 0;
    for (var fit :
        InMemory.fits(Means.learner(new Variables(List.of(), "y", null)), values, weights)) {
      Interval mean = fit.posterior().interval(0.95);
      assertThat(mean.lower()).isPositive();
      means += mean.lower() <= 1 && 1 <= mean.upper() ? 1 : 0;
      Interval row = fit.forecast(1).interval(0.95);
      double next = draw.getAsDouble();
      newRows += row.lower() <= next && next <= row.upper() ? 1 : 0;
      RowSum sum = fit.sum();
      sum.add(new Rows(new double[0][], null), 0, rows, ones, new Workspace(rows));
      Interval all = sum.moments().distribution().interval(0.95);
      double total = DoubleStream.generate(draw).limit(rows).sum();
      totals += all.lower() <= total && total <= all.upper() ? 1 : 0;
    }
    assertThat(means / values.length).isBetween(least, 0.975);
    assertThat(newRows / values.length).isBetween(0.88, 0.99);
    assertThat(totals / values.length).isBetween(least, 0.985);
  }

  @Test
  void theQuantilesTailsAndDensityOfAMeanAgree() {
    for (double least : new double[] {0, -1}) {
      double[][] values = {{least, 0, 0, 1, 2, 3, 30}};
      Distribution mean =
          InMemory.fits(
                  Means.learner(new Variables(List.of(), "y", null)),
                  values,
                  new double[][] {{1, 1, 1, 1, 1, 1, 1}})
              .get(0)
              .posterior();
      for (double p : new double[] {0.001, 0.3, 0.99}) {
        double x = mean.quantile(p);
        assertClose(mean.atMost(x), p, 1e-8);
        assertClose(
            mean.density(x), 2e-7 / (mean.quantile(p + 1e-7) - mean.quantile(p - 1e-7)), 1e-4);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0,", "1e9,", "0, 5"})
  void nightsAndPartitionsGiveWhatOneRunGives(double offset, Double halfLife) {
    var settings = BY_ARM.timedBy(new TimeSettings("day", Repeats.FAIL, false, halfLife));
    var data = MemoryTable.of("arm:INT", "day:INT", "y", "w");
    double total = 0;
    double weights = 0;
    for (int row = 0; row < 800; row++) {
      double y = offset + 100 * random.nextExponential();
      double w = 1 + random.nextInt(5);
      data.row(row % 2, row / 20, y, w);
      double u = row % 2 * w * (halfLife == null ? 1 : Math.pow(2, (row / 20 - 39) / halfLife));
      total += u * y;
      weights += u;
    }
    var whole = learn("w", settings, data, null);
    assertClose(whole.number(1, "Mean"), total / weights, 1e-13);
    MemoryTable nightly = null;
    for (int from = 0; from < 800; from += 20) {
      nightly = learn("w", settings, data.slice(from, from + 20), nightly);
    }
    nightly.assertSameAs(whole, 1e-8, "Sums", "Model");
    assertThat((String) nightly.cell(0, "Sums")).hasSameSizeAs((String) whole.cell(0, "Sums"));
    var parts =
        learn("w", settings, data.slice(0, 333), null)
            .plus(learn("w", settings, data.slice(333, 800), null));
    learn("w", settings, data.slice(0, 0), parts)
        .assertSameAs(whole, 1e-8, "Sums", "Period Sums", "Model");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-20, 1, 1e20})
  void meansOfEitherSignHaveADifferenceInAnyUnitAndNoRatio(double unit) {
    double[][] arms = new double[2][2000];
    for (int row = 0; row < 2000; row++) {
      arms[0][row] = unit * (row % 2 * 2 - 1);
      arms[1][row] = arms[0][row] - unit / 20;
    }
    var result = runs.compare(CompareSettings.DEFAULT, learn(arms));
    assertClose(result.number(1, "Difference"), -unit / 20, 1e-9);
    assertClose(result.number(1, "Difference Upper"), unit * (1.96 / Math.sqrt(1000) - 0.05), 0.01);
    assertClose(result.number(1, "P(Best)"), 0.057, 0.01);
    assertThat(result.cell(1, "Ratio")).isNull();
    assertThat(((Figure.Comparison) runs.figure.get()).differences()).isTrue();
    assertDrawn();
  }

  @Test
  void aFewRefundsLeaveTheRatio() {
    double[] before = IntStream.range(0, 500).mapToDouble(row -> row % 10 - 1).toArray();
    double[] after = IntStream.range(0, 500).mapToDouble(row -> 2 * before[row]).toArray();
    assertClose(
        runs.compare(CompareSettings.DEFAULT, learn(before, after)).number(1, "Ratio"), 2, 1e-3);
  }

  @Test
  void anArmWithoutASaleIsComparedAndTwoAreTied() {
    double[] sales = IntStream.range(0, 200).mapToDouble(row -> row < 12 ? 20 + row : 0).toArray();
    var posterior = learn(sales, new double[200]);
    assertThat(posterior.number(1, "Mean")).isZero();
    assertThat(posterior.cell(1, "Upper")).isNull();
    assertThat(runs.warnings).singleElement().asString().contains("no interval yet");
    assertDrawn();
    assertThat(runs.compare(CompareSettings.DEFAULT, posterior).number(1, "Ratio Upper"))
        .isBetween(0.1, 0.4);
    var none = runs.compare(CompareSettings.DEFAULT, learn(new double[9], new double[200]));
    assertThat(none.numbers("P(Best)")).containsExactly(0.5, 0.5);
  }

  @Test
  void tinyGroupsOfAnyShapeCanBeCompared() {
    for (int trial = 0; trial < 40; trial++) {
      double[][] arms = new double[3][];
      double shift = trial % 4 == 0 ? 1 : 0;
      for (int arm = 0; arm < 3; arm++) {
        arms[arm] =
            random
                .doubles(random.nextInt(arm == 0 ? 2 : 1, 6))
                .map(u -> u < 0.3 ? 0 : Math.exp(3 * random.nextGaussian()) - shift)
                .toArray();
      }
      double[] best = runs.compare(CompareSettings.DEFAULT, learn(arms)).numbers("P(Best)");
      assertThat(best[0] + best[1] + best[2]).isCloseTo(1, within(1e-8));
    }
  }

  @Test
  void theGridGivesTheDensityOfANewRow() {
    var posterior = learn(random.doubles(50).map(u -> 10 + u).toArray());
    var grid = runs.grid(GridSettings.DEFAULT, posterior, null).first();
    double step = grid.number(1, "Y") - grid.number(0, "Y");
    assertThat(Arrays.stream(grid.numbers("Density")).sum() * step).isBetween(0.99, 1.0);
    assertDrawn();
  }

  @Test
  void damagedSumsAndHugeValuesAreRefused() {
    var posterior = learn(new double[] {1, 2}, new double[] {3, 5});
    var cut = posterior.with("Sums", ColumnType.TEXT, text -> ((String) text).substring(0, 255));
    assertRefused(() -> runs.compare(CompareSettings.DEFAULT, cut), "'Sums'", "truncated");
    var huge = MemoryTable.of("arm:INT", "y", "w").row(0, 1e140, 1e90).row(0, 3e140, 1e90);
    assertRefused(() -> learn("w", BY_ARM, huge, null), "too large");
  }
}
