package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The automatic curves keep only some rows, so they are judged on rows that they have not seen. */
class CurvesTest {
  private static final Simulated HELD_OUT = Simulated.curves(6, 2000, 3, 0);

  /** Sorted, so that each partition sees only a stretch of the curve. */
  private static final Simulated ROWS = Simulated.curves(5, 30_000, 3, 0).sortedBy("x");

  private static final Map<String, Double> ON_ONE_MACHINE = new HashMap<>();

  private static double score(Path posterior, String observed) {
    return OneMachine.predict(posterior, HELD_OUT, "--observed " + observed)
        .table("predictions")
        .mean("Log Density");
  }

  private static void assertAgrees(String command, String observed, int partitions, int shards) {
    String flags = "--observed " + observed;
    double expected =
        ON_ONE_MACHINE.computeIfAbsent(
            command, unused -> score(OneMachine.learn(ROWS, command).posterior(), observed));
    SparkSession spark = Suite.session(shards);
    try (Learned found = BayesNodes.learn(ROWS.frame(spark, partitions), words(command))) {
      assertThat(TextTable.of(found.posterior()).mean("Rows")).isEqualTo(10_000);
      TextTable scores =
          TextTable.of(
              BayesNodes.predict(found.posterior(), HELD_OUT.frame(spark, 2), words(flags)).rows());
      assertThat(scores.column("Log Density")).hasSize(2000).doesNotContain("");

      assertThat(scores.mean("Log Density")).isCloseTo(expected, within(0.02));
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "7, 2", "200, 0"})
  void curves(int partitions, int shards) {
    assertAgrees("regression --x x --x kind --y y --group site", "y", partitions, shards);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "7, 2", "200, 0"})
  void rateCurves(int partitions, int shards) {
    assertAgrees("rate-regression --x x --x kind --count n --group site", "n", partitions, shards);
  }

  @Test
  void aCurveOverDatesIsContinuedWhereverItWasLearned() throws IOException {
    String command = "regression --x day --x x --x kind --y y --weight w --time day";
    Simulated first = Simulated.curves(1, 1500, 1, 0);
    Simulated second = Simulated.curves(2, 1500, 1, 60);
    OneMachine earlier = OneMachine.learn(first, command);
    double expected =
        score(OneMachine.update(earlier.posterior(), second, command).posterior(), "y");
    SparkSession spark = Suite.session(0);
    try (Learned start = BayesNodes.learn(first.frame(spark, 3), words(command));
        Learned later =
            BayesNodes.update(start.posterior(), second.frame(spark, 7), words(command))) {
      Path mixed =
          OneMachine.update(TextTable.of(start.posterior()).csv(), second, command).posterior();
      assertThat(score(mixed, "y")).isCloseTo(expected, within(0.02));
      assertThat(score(TextTable.of(later.posterior()).csv(), "y"))
          .isCloseTo(expected, within(0.02));
    }
  }
}
