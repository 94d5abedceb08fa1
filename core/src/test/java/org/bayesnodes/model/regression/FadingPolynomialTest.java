package org.bayesnodes.model.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertClose;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FadingPolynomialTest {
  private final Runs runs = new Runs();

  private static LearnerSettings timed(String column, Double halfLife) {
    return LearnerSettings.DEFAULT.timedBy(new TimeSettings(column, Repeats.FAIL, true, halfLife));
  }

  private static PolynomialSettings model(CoefficientPrior prior) {
    return new PolynomialSettings(List.of("x"), "y", "w", Degree.exactly(2), prior);
  }

  /** Rows of x, y, w and the time t, which is also their order. */
  private static MemoryTable rows(int count, DoubleUnaryOperator time) {
    var random = new Random(count);
    MemoryTable table = MemoryTable.of("x", "y", "w", "t");
    for (int i = 0; i < count; i++) {
      double x = 3 * random.nextDouble();
      double y = x * x * i / count + random.nextGaussian();
      table.row(x, y, 0.5 + random.nextDouble(), time.applyAsDouble(i));
    }
    return table;
  }

  @ParameterizedTest
  @EnumSource(PriorKind.class)
  void twoRowsThatAreOneHalfLifeOldCountAsOne(PriorKind kind) {
    PolynomialSettings model = model(kind.prior(null, null));
    MemoryTable old = rows(20, i -> 0);
    MemoryTable recent = rows(15, i -> 7);
    var faded = runs.regression(model, timed("t", 7.0), old.plus(recent).plus(old), null);
    var once = runs.regression(model, old.plus(recent));
    faded.second().assertSameAs(once.second(), 1e-6);
    assertClose(faded.first().number(0, "Noise SD"), once.first().number(0, "Noise SD"), 1e-6);
    assertThat(faded.first().number(0, "Rows")).isEqualTo(55);
  }

  @ParameterizedTest
  @ValueSource(ints = {90, 40_000})
  void continuingMergingAndAnyOrderEqualOneBatch(int count) {
    PolynomialSettings model = model(new CoefficientPrior.Automatic());
    LearnerSettings fading = timed("t", count / 5.0);
    MemoryTable all = rows(count, i -> i);
    var whole = runs.regression(model, fading, all, null);
    var early = runs.regression(model, fading, all.slice(0, count / 3), null).first();
    MemoryTable later = all.slice(count / 3, count);
    runs.regression(model, fading, later, early).second().assertSameAs(whole.second(), 1e-8);
    runs.regression(model, fading, all.shuffled(1), null)
        .second()
        .assertSameAs(whole.second(), 1e-8);
    MemoryTable both = early.plus(runs.regression(model, fading, later, null).first());
    runs.predict(both, all.slice(0, 5))
        .assertSameAs(runs.predict(whole.first(), all.slice(0, 5)), 1e-8);
    assertRefused(() -> runs.regression(model, timed("t", null), later, early), "half-life");
  }

  @Test
  void aPosteriorThatNeverFadedStartsToAsOfItsNewestRow() {
    PolynomialSettings model = model(new CoefficientPrior.Flat());
    MemoryTable old = rows(20, i -> 0);
    MemoryTable recent = rows(15, i -> 7);
    MemoryTable plain = runs.regression(model, timed("t", null), old, null).first();
    assertThat(plain.schema().names()).doesNotContain("As Of");
    runs.regression(model, timed("t", 3.0), recent, plain)
        .second()
        .assertSameAs(
            runs.regression(model, timed("t", 3.0), old.plus(recent), null).second(), 1e-9);
  }

  @Test
  void aGroupThatHasFadedAwayHasNoEstimateAndStillContinues() {
    PolynomialSettings model = model(new CoefficientPrior.Automatic());
    LearnerSettings fading = timed("t", 1.0);
    MemoryTable old = runs.regression(model, fading, rows(20, i -> 0), null).first();
    MemoryTable one = runs.regression(model, fading, rows(1, i -> 5000), old).first();
    assertThat(runs.warnings).singleElement().asString().contains("count too little");
    MemoryTable again = runs.regression(model, fading, rows(30, i -> 5001), one).first();
    assertThat(again.number(0, "Noise SD")).isBetween(0.5, 3.0);
  }
}
