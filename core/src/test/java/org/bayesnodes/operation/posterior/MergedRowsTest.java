package org.bayesnodes.operation.posterior;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

class MergedRowsTest {
  private final Runs runs = new Runs();

  /** What a loop over two stores collects, with each pass's store beside its posterior. */
  private final MemoryTable collected = pass("a", 2).plus(pass("b", 20));

  private MemoryTable pass(String store, double sales) {
    MemoryTable rows = MemoryTable.of("sales").row(sales).row(sales + 1);
    return runs.learn(
            GammaPoisson.learner(new CountSettings("sales", null, new RatePrior.Jeffreys(), null)),
            LearnerSettings.DEFAULT,
            rows,
            null)
        .beside(MemoryTable.of("store:TEXT", "country:TEXT").row(store, "NZ"));
  }

  @Test
  void rowsThatThePredictedOnesTellApartAreRefused() {
    assertRefused(
        () -> runs.predict(collected, MemoryTable.of("store:TEXT").row("a")),
        "differ in 'store' ('a' and 'b')",
        "group column");
  }

  @Test
  void otherRowsAreMergedWithAWord() {
    MemoryTable rows = MemoryTable.of("country:TEXT", "Mean", "Model:TEXT").row("NZ", 1.0, "T");
    assertThat(runs.predict(collected, rows).number(0, "Prediction")).isStrictlyBetween(3.0, 20.0);
    assertThat(runs.warnings)
        .singleElement()
        .asString()
        .contains("merged into one model, for 1 group");
  }

  @Test
  void oneRowForEachGroupNeedsNoWord() {
    runs.predict(pass("a", 2), MemoryTable.of("store:TEXT").row("b"));
    assertThat(runs.warnings).isEmpty();
  }
}
