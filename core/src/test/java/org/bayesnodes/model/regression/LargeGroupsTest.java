package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.engine.curves.CurveOptions;
import org.bayesnodes.engine.curves.Seasons;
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
