package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.engine.curves.CurveOptions;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.engine.fit.Findings;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.sample.RowSample;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Groups of more rows than are fitted whole, or than are kept. */
class LargeGroupsTest {
  private final Automatic model = Automatic.on("x", "v");
  private final Runs runs = model.runs();

  private static MemoryTable plane(int count) {
    var random = new SplittableRandom(count);
    var table = MemoryTable.of("x", "v", "y");
    for (int i = 0; i < count; i++) {
      double x = random.nextDouble();
      double v = random.nextGaussian();
      table.row(x, v, 2 * x - 0.5 * v + 5 * random.nextGaussian());
    }
    return table;
  }

  @Test
  void aMillionRowsGiveTheEffectsOfLeastSquares() {
    MemoryTable data = plane(1_000_000);
    var line =
        new PolynomialSettings(
            List.of("x", "v"), "y", null, Degree.exactly(1), new CoefficientPrior.Flat());
    MemoryTable exact = runs.regression(line, data).second();
    MemoryTable found = model.both(data, null).second();
    for (int term = 1; term <= 2; term++) {
      double error = exact.number(term, "SD");
      assertThat(found.cell(term, "Term")).isEqualTo(exact.cell(term, "Term"));
      assertThat(found.number(term, "Mean"))
          .isCloseTo(exact.number(term, "Mean"), within(0.2 * error));
      assertClose(found.number(term, "SD"), error, 0.1);
    }
  }

  @Test
  void theOrderOfTheRowsChangesNothing() {
    MemoryTable data = plane(150_000);
    MemoryTable query = data.slice(0, 20);
    runs.predict(model.fit(data.shuffled(1)), query)
        .assertSameAs(runs.predict(model.fit(data), query), 1e-6);
  }

  /** A sample has few rows of each level, and none of its numbers repeats. */
  @ParameterizedTest
  @ValueSource(ints = {0, 4000})
  void aSampleLearnsTheNoiseOfAllRows(int levels) {
    var random = new SplittableRandom(levels);
    double[] offsets = random.doubles(levels + 1, -5, 5).toArray();
    var data = MemoryTable.of("x", "store:TEXT", "y");
    for (int i = 0; i < 102_000; i++) {
      double x = 10 * random.nextDouble();
      int store = random.nextInt(offsets.length);
      data.row(x, "s" + store, Math.sin(x) + offsets[store] + random.nextGaussian());
    }
    Automatic stores = levels > 0 ? Automatic.on("x", "store") : Automatic.on("x");
    MemoryTable scored =
        stores.score(stores.fit(data.slice(0, 100_000)), data.slice(100_000, 102_000));
    assertThat(Arrays.stream(scored.numbers("Prediction SD")).average().orElseThrow())
        .isBetween(0.97, 1.06);
    // A standard normal's mean log density is −1.42.
    assertThat(Arrays.stream(scored.numbers("Log Density")).average().orElseThrow())
        .isGreaterThan(-1.5);
  }

  @Test
  void numberedStoresAreFoundInALongTable() {
    var random = new SplittableRandom(1);
    double[] offsets = random.doubles(3000, -2, 2).toArray();
    var data = MemoryTable.of("store", "y");
    for (int i = 0; i < 100_000; i++) {
      int store = random.nextInt(offsets.length);
      data.row(store, offsets[store] + 0.3 * random.nextGaussian());
    }
    assertClose(Automatic.on("store").fit(data).number(0, "Noise SD"), 0.3, 0.05);
  }

  /** The reference is Newton's method on all rows. */
  @Test
  void aRoughPassAndAWholeOneGiveTheLogOddsOfMaximumLikelihood() {
    var random = new SplittableRandom(2);
    double[] x = random.doubles(1_500_000, -1, 1).toArray();
    double[] y =
        Simulated.column(x.length, i -> random.nextDouble() * (1 + Math.exp(2 - x[i])) < 1 ? 1 : 0);
    double intercept = -2;
    double slope = 1;
    double error = 0;
    for (int step = 0; step < 3; step++) {
      double[] score = new double[2];
      double[] h = new double[3];
      for (int i = 0; i < x.length; i++) {
        double p = 1 / (1 + Math.exp(-intercept - slope * x[i]));
        score[0] += y[i] - p;
        score[1] += (y[i] - p) * x[i];
        h[0] += p * (1 - p);
        h[1] += p * (1 - p) * x[i];
        h[2] += p * (1 - p) * x[i] * x[i];
      }
      double determinant = h[0] * h[2] - h[1] * h[1];
      intercept += (h[2] * score[0] - h[1] * score[1]) / determinant;
      slope += (h[0] * score[1] - h[1] * score[0]) / determinant;
      error = Math.sqrt(h[0] / determinant);
    }

    RowSample all = Simulated.sample(y, null, List.of(Input.number("x", x)));
    Observations every = all.observations();
    List<Double> counted = new ArrayList<>();
    Findings fit =
        Simulated.fit(
            all.within(0, 3000).sorted(),
            List.of(),
            pass -> {
              double[] sums = pass.sums(every);
              counted.add(sums[0]);
              return sums;
            });
    assertThat(fit.coefficients().get(1).onLink().mean()).isCloseTo(slope, within(0.2 * error));
    assertThat(counted).hasSize(2).endsWith((double) x.length).doesNotHaveDuplicates();
  }

  /** Nine rows in ten have one x, so a hash takes all of their successes or none. */
  @Test
  void rowsThatAreMostlyEqualKeepTheirShare() {
    var random = new SplittableRandom(3);
    double[] x = Simulated.column(1_300_000, i -> i % 10 > 0 ? 0 : random.nextDouble(0.1, 3));
    double[] y =
        Simulated.column(x.length, i -> random.nextDouble() * (1 + Math.exp(2 - x[i])) < 1 ? 1 : 0);
    RowSample all = Simulated.sample(y, null, List.of(Input.number("x", x)));
    Observations every = all.observations();
    Findings fit = Simulated.fit(all.within(0, 3000).sorted(), List.of(), pass -> pass.sums(every));
    assertClose(Simulated.mean(fit, 0).mean(), 1 / (1 + Math.exp(2)), 0.01);
    assertClose(Simulated.mean(fit, 2).mean(), 0.5, 0.02);
  }

  /** A sample holds all copies of a row, and few of the other rows with its x. */
  @ParameterizedTest
  @ValueSource(ints = {800, 10_000})
  void copiesOfSampledRowsDoNotMakeANumberALabel(int values) {
    var random = new SplittableRandom(values);
    double[] x = Simulated.column(1_000_000, i -> random.nextInt(values) / (double) values);
    double[] y =
        Simulated.column(x.length, i -> Math.rint((x[i] + random.nextGaussian()) * 1e4 / values));
    RowSample all = Simulated.sample(y, null, List.of(Input.number("x", x)));
    Observations every = all.observations();
    Findings fit = Simulated.fit(all.within(0, 3000).sorted(), List.of(), pass -> pass.sums(every));
    // An offset for each value would take several times as much.
    assertThat(Simulated.bytes(fit)).hasSizeLessThan(50_000);
  }

  @Test
  void aLargeModelPredictsRowsTogetherAsItDoesOneByOne() {
    var random = new Random(3);
    double[][] x = new double[4][];
    Arrays.setAll(x, j -> random.doubles(1000).toArray());
    double[] y =
        Simulated.column(
            1000, i -> Math.sin(6 * x[0][i] * x[1][i] * x[2][i]) + 0.1 * random.nextGaussian());
    Findings fit =
        Simulated.fit(
            y,
            Input.number("a", x[0]),
            Input.number("b", x[1]),
            Input.number("c", x[2]),
            Input.category(
                "d", Simulated.column(1000, i -> (int) (200 * x[3][i])), Simulated.levels(200)));
    IntFunction<double[]> rows = i -> new double[] {x[0][i], 1.2 * x[1][i], x[2][i], i % 150};
    Expectation[] together = fit.curve().cursor().at(301, rows, i -> 1);
    for (int i = 0; i < together.length; i++) {
      Expectation alone = fit.curve().cursor().at(rows.apply(i), 1);
      assertClose(together[i].eta(), alone.eta(), 1e-12);
      assertClose(together[i].variance(), alone.variance(), 1e-10);
    }
  }

  /** One policy in ten has a claim, of a skewed size. Its expected cost is 20 exp(x). */
  @Test
  void aShortHistoryKeepsTheMeanOfARareSkewedCost() {
    var settings =
        RegressionSettings.of(new Variables(List.of("x"), "y", null), Seasons.NONE)
            .with(new CurveOptions(400, true, true, Map.of()));
    var query = MemoryTable.of("x").row(0.2).row(0.8);
    double ratios = 0;
    int held = 0;
    int jobs = 12;
    for (int job = 0; job < jobs; job++) {
      var random = new SplittableRandom(job);
      MemoryTable posterior = null;
      for (int night = 0; night < 10; night++) {
        var rows = MemoryTable.of("x", "y");
        for (int i = 0; i < 1500; i++) {
          double x = random.nextDouble();
          rows.row(x, random.nextInt(10) > 0 ? 0 : 200 * Math.exp(x + random.nextGaussian() - 0.5));
        }
        posterior =
            runs.curves(Polynomial.learner(settings), LearnerSettings.DEFAULT, rows, posterior)
                .first();
      }
      MemoryTable predicted = runs.predict(posterior, query);
      for (int i = 0; i < query.size(); i++) {
        double truth = 20 * Math.exp(query.number(i, "x"));
        ratios += predicted.number(i, "Prediction") / truth;
        held +=
            predicted.number(i, "Curve Lower") < truth && truth < predicted.number(i, "Curve Upper")
                ? 1
                : 0;
      }
    }
    assertThat(ratios / (2 * jobs)).isCloseTo(1, within(0.05));
    assertThat(held).isGreaterThanOrEqualTo(20);
  }
}
