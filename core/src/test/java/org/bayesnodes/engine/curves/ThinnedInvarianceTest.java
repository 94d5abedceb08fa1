package org.bayesnodes.engine.curves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.rateregression.RateRegression;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.RegressionSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Where rows are thinned, their order and units still change nothing. */
class ThinnedInvarianceTest {
  enum Case {
    ONE_CURVE(140_000, "x"),
    FEW_VALUES(30_000, "step"),
    CATEGORY_FIRST(12_000, "c x step"),
    COUNTS(110_000, "x c");

    final int size;
    final String predictors;

    Case(int size, String predictors) {
      this.size = size;
      this.predictors = predictors;
    }

    MemoryTable rows(int count, long seed) {
      var random = new Random(seed);
      var table = MemoryTable.of("g:TEXT", "x", "step", "c:TEXT", "y");
      for (int i = 0; i < count; i++) {
        double x = random.nextInt(20_000) / 4096.0;
        int c = random.nextInt(4);
        double y = Math.sin(x) + c / 9.0 + (0.2 + x / 20) * random.nextGaussian();
        y = this == COUNTS ? Math.floor(Math.exp(y) * 2) : Math.rint(100 * y) / 100;
        table.row("g" + seed, x, Math.floor(x), "level " + c, y);
      }
      return table;
    }

    Runs.Pair fit(MemoryTable rows, MemoryTable previous) {
      var variables = new Variables(List.of(predictors.split(" ")), "y", null);
      Learner<?> learner =
          this == COUNTS
              ? RateRegression.learner(new CurveSettings(variables, Seasons.NONE))
              : Polynomial.learner(RegressionSettings.of(variables, Seasons.NONE));
      return new Runs().curves(learner, LearnerSettings.DEFAULT.groupedBy("g"), rows, previous);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theOrderChangesNoDigitOfAFitOrOfItsContinuation(Case kind) {
    MemoryTable rows = kind.rows(kind.size, 1);
    Runs.Pair fit = kind.fit(rows, null);
    Runs.Pair shuffled = kind.fit(rows.shuffled(2), null);
    shuffled.first().assertSameAs(fit.first(), 0, "Model");
    shuffled.second().assertSameAs(fit.second(), 0);

    MemoryTable more = kind.rows(900, 1).with("x", x -> x + 1);
    kind.fit(more.shuffled(3), fit.first())
        .first()
        .assertSameAs(kind.fit(more, fit.first()).first(), 0, "Model");
  }

  @ParameterizedTest
  @EnumSource
  void norDoTheUnitsOrTheOriginOfX(Case kind) {
    double unit = kind == Case.COUNTS ? 1 : 0.3048;
    MemoryTable rows = kind.rows(kind.size, 4);
    MemoryTable moved =
        rows.with("x", x -> 1.8 * x + 32).with("step", x -> x / 7 - 3).with("y", y -> unit * y);
    MemoryTable expected = new Runs().predict(kind.fit(rows, null).first(), rows.slice(0, 50));
    MemoryTable actual = new Runs().predict(kind.fit(moved, null).first(), moved.slice(0, 50));
    for (String column : List.of("Prediction", "Lower", "Upper")) {
      assertThat(actual.with(column, y -> y / unit).numbers(column))
          .containsExactly(expected.numbers(column), within(1e-6));
    }
  }

  @Test
  void norDoOtherGroups() {
    Case kind = Case.CATEGORY_FIRST;
    MemoryTable rows = kind.rows(kind.size, 5);
    kind.fit(rows.plus(kind.rows(20_000, 6).shuffled(1)), null)
        .first()
        .slice(0, 1)
        .assertSameAs(kind.fit(rows, null).first(), 0, "Model");
  }
}
