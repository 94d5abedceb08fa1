package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Automatic curves are those of the command line, however their rows are divided. */
class CurvesTest {
  private static final Simulated HELD_OUT = Simulated.curves(6, 200, 3, 0);

  /**
   * One group is fitted from the driver, and two by passes in their shards. The rows are sorted, so
   * that each partition sees only a stretch of the curve.
   */
  private static final Simulated ROWS = Simulated.curves(5, 270_000, 3, 0).sortedBy("x");

  private static final Map<String, OneMachine> ON_ONE_MACHINE = new HashMap<>();

  private static void assertPredictsAs(Path found, Path expected) {
    TextTable wanted = OneMachine.predict(expected, HELD_OUT, "").table("predictions");
    assertThat(wanted.column("Upper")).hasSize(200).doesNotContain("");
    OneMachine.predict(found, HELD_OUT, "").table("predictions").assertAgrees(wanted, 3, 1e-6);
  }

  @ParameterizedTest
  @CsvSource({
    "regression --y y --weight w, 1, 0",
    "regression --y y --weight w, 7, 2",
    "regression --y y --weight w, 200, 0",
    "rate-regression --count n --time day --half-life 40 --keep-rows 500, 7, 2"
  })
  void largeGroupsUseAllTheirRows(String model, int partitions, int shards) throws IOException {
    String command = model + " --x x --x kind --group site";
    OneMachine expected =
        ON_ONE_MACHINE.computeIfAbsent(command, unused -> OneMachine.learn(ROWS, command));
    try (Learned found =
        BayesNodes.learn(ROWS.frame(Suite.session(shards), partitions), words(command))) {
      TextTable posterior = TextTable.of(found.posterior());
      assertThat(posterior.mean("Rows")).isEqualTo(90_000);
      assertPredictsAs(posterior.csv(), expected.posterior());
      assertThat(found.warnings()).containsExactlyInAnyOrderElementsOf(expected.warnings());
    }
  }

  @ParameterizedTest
  @CsvSource({"630000, --group kind", "210000, --weight w"})
  void severalLargeGroupsOrAWholeTableShareTheirPasses(int size, String flags) throws IOException {
    Simulated rows = Simulated.curves(7, size, 1, 0);
    String command = "regression --x x --y y " + flags;
    try (Learned found = BayesNodes.learn(rows.frame(Suite.session(2), 7), words(command))) {
      assertPredictsAs(
          TextTable.of(found.posterior()).csv(), OneMachine.learn(rows, command).posterior());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --half-life 20", " --half-life 20 --degree 2"})
  void aCurveIsContinuedWhereverItWasLearned(String flags) throws IOException {
    String command =
        "regression --x day --x x --y y --group site --time day"
            + flags
            + (flags.contains("degree") ? "" : " --keep-rows 5000");
    Simulated first = Simulated.curves(1, 1500, 3, 0);
    Simulated second = Simulated.curves(2, 1500, 3, 60);
    Path expected =
        OneMachine.update(OneMachine.learn(first, command).posterior(), second, command)
            .posterior();
    SparkSession spark = Suite.session(0);
    try (Learned start = BayesNodes.learn(first.frame(spark, 3), words(command));
        Learned later =
            BayesNodes.update(start.posterior(), second.frame(spark, 7), words(command))) {
      assertPredictsAs(TextTable.of(later.posterior()).csv(), expected);
      assertPredictsAs(
          OneMachine.update(TextTable.of(start.posterior()).csv(), second, command).posterior(),
          expected);
    }
  }

  @Test
  void aRowThatIsSetAsideIsNamedByItsPartition() {
    Simulated clean = Simulated.curves(3, 900, 1, 0);
    List<Row> rows = new ArrayList<>(clean.rows());
    rows.set(452, RowFactory.create("site 0", Simulated.START, 5.0, "kind 0", 1.0, -99_999.0, 1L));
    try (Learned found =
        BayesNodes.learn(
            new Simulated(clean.struct(), rows).frame(Suite.session(0), 3),
            words("regression --x x --y y"))) {
      assertThat(found.warnings())
          .singleElement()
          .asString()
          .contains("Set aside 1 row", "row 3 of partition 2");
    }
  }
}
