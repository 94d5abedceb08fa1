package org.bayesnodes.operation.predict;

import static org.assertj.core.api.Assertions.assertThat;

import org.bayesnodes.base.run.Runs;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.junit.jupiter.api.Test;

class AppendedColumnsTest {
  private final Runs runs = new Runs();
  private final MemoryTable posterior =
      runs.learn(
          GammaPoisson.learner(new CountSettings("n", null, new RatePrior.Given(2000, 100), null)),
          LearnerSettings.DEFAULT,
          MemoryTable.of("n").row(20.0),
          null);

  private static PredictorSettings settings(String prefix, boolean flag) {
    return new PredictorSettings(
        null, null, "n", null, 0.9, MissingValues.SKIP, prefix, flag, false);
  }

  @Test
  void aRowIsFlaggedExactlyWhereItLiesBeyondAnEnd() {
    MemoryTable rows = MemoryTable.of("n");
    for (int n = 0; n < 40; n++) {
      rows.row((double) n);
    }
    MemoryTable scored = runs.predict(settings("", true), posterior, rows.row(Double.NaN));
    // The central 90% of a Poisson count with the mean 20.
    for (int n = 0; n < 40; n++) {
      assertThat(scored.cell(n, "Outside Interval")).as("%d", n).isEqualTo(n < 13 || n > 28);
    }
    assertThat(scored.cell(40, "Outside Interval")).isNull();
  }

  @Test
  void aPrefixStartsEveryName() {
    MemoryTable rows = MemoryTable.of("n", "Lower", "Old Upper").row(1.0, 2.0, 3.0);
    assertThat(runs.predict(settings("Old ", false), posterior, rows).schema().names())
        .containsExactly(
            "Old Prediction",
            "Old Prediction SD",
            "Old Lower",
            "Old Upper (#1)",
            "Old P(At Most)",
            "Old P(At Least)",
            "Old Log Density");
  }
}
