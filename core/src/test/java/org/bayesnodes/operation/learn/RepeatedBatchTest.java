package org.bayesnodes.operation.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.base.run.Runs.assertRefused;

import java.util.Random;
import org.bayesnodes.base.run.Runs;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.table.MemoryTable;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.junit.jupiter.api.Test;

class RepeatedBatchTest {
  private static final Learner<?> RATES =
      GammaPoisson.learner(new CountSettings("n", null, new RatePrior.Jeffreys(), null));
  private static final LearnerSettings BY_SITE = LearnerSettings.DEFAULT.groupedBy("site");

  private final Runs runs = new Runs();

  private static MemoryTable night(long seed, int rows, int bound) {
    Random random = new Random(seed);
    MemoryTable table = MemoryTable.of("site:TEXT", "n");
    for (int i = 0; i < rows; i++) {
      table.row("s" + i % 2, random.nextInt(bound));
    }
    return table;
  }

  private MemoryTable learn(MemoryTable data, MemoryTable previous) {
    return runs.learn(RATES, BY_SITE, data, previous);
  }

  @Test
  void aRecentBatchIsRefusedSkippedOrAccepted() {
    MemoryTable history = null;
    for (int seed = 0; seed < 14; seed++) {
      history = learn(night(seed, 40, 50), history);
    }
    MemoryTable all = history;
    MemoryTable again = night(0, 40, 50).shuffled(1);
    assertThat(PosteriorLayout.read(all).runs()).isEqualTo(14);
    assertRefused(() -> learn(again, all), "already counted", "--repeats");
    runs.learn(RATES, BY_SITE.onRepeatedBatch(Repeats.SKIP), again, all).assertSameAs(all, 1e-12);
    assertThat(runs.warnings).singleElement().asString().contains("Skipped all rows");
    MemoryTable twice = runs.learn(RATES, BY_SITE.onRepeatedBatch(Repeats.ACCEPT), again, all);
    assertThat(twice.number(0, "Rows")).isEqualTo(15 * 20);
  }

  @Test
  void yesAndNoRepeatOnlyInTheSameOrder() {
    MemoryTable first = learn(night(1, 200, 2), null);
    assertRefused(() -> learn(night(1, 200, 2), first), "already counted");
    assertThat(learn(night(1, 200, 2).shuffled(2), first).number(0, "Rows")).isEqualTo(200);
  }

  @Test
  void smallNightsMayAgree() {
    MemoryTable history = null;
    for (int seed = 0; seed < 300; seed++) {
      history = learn(night(seed % 7, 4, 3), history);
    }
    assertThat(history.number(0, "Rows")).isEqualTo(600);
  }

  @Test
  void aBatchThatOnlyBeginsAlikeIsNew() {
    MemoryTable first = learn(night(1, 5000, 50), null);
    assertThat(learn(night(1, 5002, 50), first).number(0, "Rows")).isEqualTo(5001);
  }

  @Test
  void mergedPartitionsRememberTheirBatches() {
    MemoryTable parts = learn(night(1, 40, 50), null).plus(learn(night(2, 40, 50), null));
    MemoryTable merged = learn(night(0, 0, 1), parts);
    assertRefused(() -> learn(night(1, 40, 50), merged), "already counted");
    assertRefused(() -> learn(night(2, 40, 50), merged), "already counted");
  }
}
