package org.bayesnodes.data.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.engine.curves.CurveSettings;
import org.bayesnodes.engine.curves.Seasons;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareSettings;
import org.bayesnodes.operation.check.CheckSettings;
import org.bayesnodes.operation.check.PredictiveCheck;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.invert.InversePrediction;
import org.bayesnodes.operation.invert.InverseSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.operation.predict.SizeChoice;
import org.junit.jupiter.api.Test;

class RolesTest {
  private static final LearnerSettings PLAIN = LearnerSettings.DEFAULT;

  private final Runs runs = new Runs();
  private final MemoryTable data = MemoryTable.of("x", "n", "y", "t");

  RolesTest() {
    for (int i = 0; i < 24; i++) {
      data.row(1.0 + i, 40.0 + i % 2, (double) (i + i % 3), (double) i);
    }
  }

  private static Learner<?> rates(String count, String exposure) {
    return GammaPoisson.learner(new CountSettings(count, exposure, new RatePrior.Jeffreys(), null));
  }

  private static Learner<?> curve(String x, String y, String weight) {
    return Polynomial.learner(
        RegressionSettings.of(new Variables(List.of(x), y, weight), Seasons.NONE));
  }

  private static List<Learner<?>> learners(String size) {
    return List.of(
        rates("y", size),
        BetaBinomialModel.learner(ShareSettings.of("y", size)),
        curve("x", "y", size),
        RateRegression.learner(
            new CurveSettings(new Variables(List.of("x"), "y", size), Seasons.NONE)));
  }

  private static LearnerSettings timed(String column) {
    return PLAIN.timedBy(TimeSettings.of(column, Repeats.FAIL, false, null));
  }

  @Test
  void noLearnerTakesItsResponseOrItsTimeInASenselessRole() {
    for (Learner<?> learner : learners("y")) {
      assertRefused(() -> runs.learn(learner, PLAIN, data, null), "'y' is both");
    }
    for (Learner<?> learner : learners("n")) {
      assertRefused(
          () -> runs.learn(learner, PLAIN.groupedBy("y"), data, null), "'y' is both", "group");
      assertRefused(() -> runs.learn(learner, timed("y"), data, null), "'y' is both", "time");
      assertRefused(() -> runs.learn(learner, timed("n"), data, null), "'n' is both", "time");
    }
    assertRefused(
        () -> runs.learn(curve("x", "y", null), PLAIN.groupedBy("x"), data, null),
        "'x' is both the predictor (x) column and the group column");
  }

  @Test
  void pairsThatMakeSenseAreLearned() {
    assertThat(runs.learn(curve("x", "y", "x"), timed("t"), data, null).size()).isOne();
    assertThat(runs.learn(curve("t", "y", null), timed("t"), data, null).size()).isOne();
    assertThat(runs.learn(rates("y", "n"), PLAIN.groupedBy("n"), data, null).size()).isEqualTo(2);
  }

  @Test
  void anObservedValueIsNoInputOfItsOwnForecast() {
    MemoryTable rates = runs.learn(rates("y", "n"), PLAIN, data, null);
    MemoryTable curve = runs.learn(curve("x", "y", null), PLAIN, data, null);
    MissingValues skip = MissingValues.SKIP;
    assertRefused(
        () -> runs.predict(new PredictorSettings(null, null, "n", null, 0.95, skip), rates, data),
        "'n' is both the observed column and the exposure column");
    assertRefused(
        () -> runs.predict(new PredictorSettings(null, null, "x", null, 0.95, skip), curve, data),
        "'x' is both the observed column and the predictor");
    assertRefused(
        () -> runs.grid(new GridSettings(null, null, 2, 2, null, 0, "y", "y", 0.95), rates, data),
        "'y' is both the count column and the exposure column");
    PosteriorLayout layout = PosteriorLayout.read(curve);
    assertRefused(
        () ->
            new PredictiveCheck(
                new CheckSettings(null, "y", SizeChoice.AS_LEARNED, 0.95, skip),
                layout,
                data.schema()),
        "'y' is both");
    assertRefused(
        () ->
            new InversePrediction(
                new InverseSettings(null, "y", SizeChoice.AS_LEARNED, 0.95, skip),
                layout,
                data.schema()),
        "'y' is both the replicates");
    assertRefused(
        () ->
            new InversePrediction(
                new InverseSettings(null, "n", new SizeChoice(null, "n"), 0.95, skip),
                layout,
                data.schema()),
        "'n' is both the replicates column and the weight column");
  }
}
