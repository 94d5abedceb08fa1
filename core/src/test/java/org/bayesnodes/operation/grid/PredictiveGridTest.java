package org.bayesnodes.operation.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PredictiveGridTest {
  private final Runs runs = new Runs();

  private static GridSettings settings(Range x, Range y, int xSteps, int ySteps, String predictor) {
    return new GridSettings(x, y, xSteps, ySteps, predictor, 1, null, null, 0.95);
  }

  private static MemoryTable observations() {
    var random = new Random(1);
    var data = MemoryTable.of("u", "v", "y");
    for (int i = 0; i < 40; i++) {
      data.row(i % 5, i / 39.0, i % 5 + Math.sin(i / 8.0) + 0.2 * random.nextGaussian());
    }
    return data;
  }

  private MemoryTable curve() {
    return runs.regression(
            new PolynomialSettings(
                List.of("u", "v"), "y", null, Degree.DEFAULT, new CoefficientPrior.Automatic()),
            observations())
        .first();
  }

  @Test
  void bandsAgreeWithThePredictorAndTheDensityIntegratesToOne() {
    var posterior = curve();
    var out = runs.grid(settings(null, new Range(-8, 12), 7, 2001, "v"), posterior, observations());
    var at = MemoryTable.of("u", "v");
    Arrays.stream(out.second().numbers("X")).forEach(x -> at.row(2, x));
    assertThat(out.second().numbers("X")).startsWith(0).endsWith(1);
    var predicted = runs.predict(posterior, at);
    for (String column : out.second().schema().names().subList(1, 7)) {
      assertThat(out.second().numbers(column))
          .containsExactly(predicted.numbers(column), within(1e-12));
    }
    assertClose(Arrays.stream(out.first().numbers("Density")).sum() * 0.01, 7, 1e-10);
    // With u moved to its mean, the drawn points lie along the curve.
    var panel = ((Figure.Densities) runs.figure.get()).panels().get(0);
    assertThat(panel.points())
        .hasSize(40)
        .allMatch(p -> Math.abs(p.y() - panel.band().apply(p.x()).mean()) < 0.7);
  }

  @Test
  void defaultRangesShowTheDataAndWideBandsDoNotSquashIt() {
    var posterior = curve();
    var y = Arrays.stream(observations().numbers("y")).summaryStatistics();
    for (Range x : Arrays.asList(null, new Range(-40, 40))) {
      double[] shown =
          runs.grid(settings(x, null, 100, 100, null), posterior, null).first().numbers("Y");
      assertThat(shown).hasSize(10_000);
      assertThat(shown[0]).isLessThan(y.getMin());
      assertThat(shown[99])
          .isGreaterThan(y.getMax())
          .isLessThan(shown[0] + 3 * (y.getMax() - y.getMin()));
    }
  }

  @Test
  void theRateCurvesOfAllGroupsAreShownAtOneTypicalExposure() {
    var data = MemoryTable.of("town:TEXT", "age", "people", "n");
    for (int age = 0; age < 20; age++) {
      data.row("small", age, 10_000, 10).row("large", age, 90_010, 90);
    }
    var learner =
        RateRegression.learner(
            new CurveSettings(
                new Variables(List.of("age"), "n", "people"), new Seasons(List.of())));
    var posterior =
        runs.curves(learner, LearnerSettings.DEFAULT.groupedBy("town"), data, null).first();
    var bands = runs.grid(GridSettings.DEFAULT, posterior, null).second();
    assertThat(bands.numbers("Exposure")).containsOnly(50_000);
    assertThat(bands.number(50, "Prediction")).isBetween(49.0, 51.0);
    assertThat(bands.number(150, "Prediction")).isBetween(49.0, 51.0);
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void theNewObservationHasTheMeanWeightUnlessOneIsChosen() {
    var model =
        new PolynomialSettings(
            List.of("v"), "y", "u", Degree.DEFAULT, new CoefficientPrior.Automatic());
    var posterior = runs.regression(model, observations().with("u", u -> 400)).first();
    var plain =
        runs.regression(
                new PolynomialSettings(List.of("v"), "y", null, Degree.DEFAULT, model.prior()),
                observations())
            .first();
    var unweighted = runs.grid(GridSettings.DEFAULT, plain, null).second();
    var bands = runs.grid(GridSettings.DEFAULT, posterior, null).second();
    bands.select(unweighted.schema().names()).assertSameAs(unweighted, 1e-10);
    assertThat(bands.numbers("Weight")).containsOnly(400);
    var chosen = new GridSettings(null, null, 100, 100, null, 1, null, null, 0.95);
    var wide = runs.grid(chosen, posterior, null).second();
    assertThat(wide.numbers("Weight")).containsOnly(1);
    assertThat(wide.number(50, "Prediction SD"))
        .isGreaterThan(15 * bands.number(50, "Prediction SD"));
    assertThat(runs.warnings).isEmpty();
  }

  @Test
  void countsPerGroupAndExposure() {
    var posterior =
        MemoryTable.of("Count:TEXT", "Alpha", "Beta")
            .row("a", 1, 1)
            .row("none", 1, 0)
            .row("b", 25, 7);
    var out = runs.grid(settings(new Range(1, 3), new Range(0, 4), 3, 100, null), posterior, null);
    assertThat(out.first().schema().names())
        .containsExactly("Count (#1)", "Exposure", "Count", "Probability", "Cumulative");
    assertThat(out.first().size()).isEqualTo(2 * 3 * 5);
    assertThat(out.first().slice(0, 5).numbers("Cumulative"))
        .containsExactly(new double[] {0.5, 0.75, 0.875, 0.9375, 0.96875}, within(1e-15));
    assertClose(out.first().number(15, "Probability"), Math.pow(7.0 / 8, 25), 1e-14);
    assertThat(out.second().slice(0, 3).numbers("Prediction")).containsExactly(1, 2, 3);
    assertThat(runs.warnings).singleElement().asString().contains("'none'");
  }

  @Test
  void observationsThatCannotBeDrawnAreReported() {
    var seen = MemoryTable.of("site:TEXT", "n").row("a", 40).row("a", null).row("other", 1);
    runs.grid(
        GridSettings.DEFAULT, MemoryTable.of("site:TEXT", "Alpha", "Beta").row("a", 1, 1), seen);
    assertThat(runs.warnings).hasSize(2).last().asString().contains("1 row", "unknown");
    var panel = ((Figure.Counts) runs.figure.get()).panels().get(0);
    assertThat(panel.points()).containsExactly(new Figure.Point(1, 40));
    assertThat(panel.counts()).isEqualTo(new Range(0, 40));
  }

  @Test
  @Timeout(60)
  void aHugeMeanIsThinned() {
    for (double shape : new double[] {2, 1e12}) {
      var grid =
          runs.grid(
                  GridSettings.DEFAULT,
                  MemoryTable.of("Alpha", "Beta").row(shape, shape / 1e12),
                  null)
              .first();
      assertThat(grid.size()).isBetween(900, 1001);
      assertThat(grid.numbers("Cumulative")).isSorted();
      assertClose(grid.number(grid.size() - 1, "Cumulative"), 0.9999, 1e-7);
      assertThat(runs.warnings.remove(0)).contains("evenly spaced");
    }
  }

  @Test
  void limitsAndWrongSettingsAreRefused() {
    var rate = MemoryTable.of("Alpha", "Beta").row(1, 1);
    assertRefused(
        () -> runs.grid(settings(null, null, 100_000, 100_000, null), curve(), null),
        "limit",
        "50,000,000");
    assertRefused(
        () ->
            runs.grid(settings(new Range(1, 2), new Range(0, 9000), 100_000, 2, null), rate, null),
        "limit");
    assertRefused(
        () -> runs.grid(settings(null, null, 9, 9, "w"), curve(), null), "'w'", "'u', 'v'");
    assertRefused(
        () -> runs.grid(settings(new Range(-1, 1), null, 9, 9, null), rate, null),
        "exposure range");
    assertRefused(() -> Range.of("x range", 2, 1), "x range", "from 2 to 1");
    assertRefused(
        () -> runs.grid(settings(null, new Range(-1, 1), 9, 9, null), rate, null), "count range");
    assertRefused(() -> runs.grid(GridSettings.DEFAULT, observations(), null), "not one");
  }
}
