package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bayesnodes.spark.OneMachine.words;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bayesnodes.base.run.InputException;
import org.junit.jupiter.api.Test;

/** Bad input gets the command line's message, with Spark's name for the row. */
class RefusalTest {
  private static final String COMMAND = "gamma-poisson --count n --group site --time day";

  private static Row row(String site, String day, Double count) {
    return RowFactory.create(site, day, count);
  }

  /** Each of four rows lies in a partition of its own: 1, 2, 4 and 5. */
  private static Simulated rows(Row last) {
    return Simulated.of(
        "site string, day string, n double",
        row("a", "2026-03-01", 1.0),
        row("b", "2026-03-02", 0.0),
        row("c", "2026-03-03", 2.0),
        last);
  }

  private static void assertRefusedAlike(OneMachine expected, ThrowingCallable work) {
    assertThat(expected.run().status()).isEqualTo(1);
    assertThatThrownBy(work)
        .isInstanceOf(InputException.class)
        .hasMessage(
            expected
                .run()
                .messages()
                .get(0)
                .replaceFirst("^Error: ", "")
                .replaceFirst("line 5 of \\S+\\.csv", "row 1 of partition 5"));
  }

  private static void assertRefused(Simulated data, String command) {
    assertRefusedAlike(
        OneMachine.attempt(command + " --no-plot " + data.csv()),
        () -> BayesNodes.learn(data.frame(Suite.session(4), 6), words(command)));
  }

  @Test
  void impossibleAndMissingValues() {
    assertRefused(rows(row("d", "2026-03-04", -1.0)), COMMAND);
    assertRefused(rows(row("d", "2026-03-04", null)), COMMAND + " --missing fail");
  }

  @Test
  void aColumnThatIsNotThere() {
    assertRefused(rows(row("d", "2026-03-04", 1.0)), COMMAND + " --exposure hours");
  }

  @Test
  void aJumpInTimeFromOnePartitionToAnother() {
    assertRefused(rows(row("d", "2062-03-04", 1.0)), COMMAND);
  }

  @Test
  void timesWithAndWithoutAZoneInDifferentPartitions() {
    for (String site : List.of("a", "d")) {
      assertRefused(rows(row(site, "2026-03-04T10:00Z", 1.0)), COMMAND);
    }
  }

  @Test
  void aThirdOutcomeInAPartitionOfItsOwn() {
    Simulated data =
        Simulated.of(
            "o string",
            RowFactory.create("sold"),
            RowFactory.create("kept"),
            RowFactory.create("slod"));
    assertThatThrownBy(
            () ->
                BayesNodes.learn(
                    data.frame(Suite.session(0), 6),
                    words("beta-binomial --successes o --success sold")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("an outcome has two values", "'kept'", "'slod'");
  }

  @Test
  void noGroupHasAnEstimate() {
    Simulated data = Simulated.of("x double, y double", RowFactory.create(1.0, 2.0));
    assertRefused(data, "regression --x x --y y --degree 3 --prior flat");
  }

  @Test
  void aRowThatWasCountedBefore() {
    SparkSession spark = Suite.session(3);
    Simulated first =
        Simulated.of("site string, day string, n double", row("d", "2026-02-20", 1.0));
    Simulated second = rows(row("d", "2026-02-20", 1.0));
    try (Learned earlier = BayesNodes.learn(first.frame(spark, 1), words(COMMAND))) {
      assertRefusedAlike(
          OneMachine.attempt(
              COMMAND
                  + " --no-plot "
                  + second.csv()
                  + " --previous "
                  + OneMachine.learn(first, COMMAND).posterior()),
          () -> BayesNodes.update(earlier.posterior(), second.frame(spark, 6), words(COMMAND)));
    }
  }

  @Test
  void aPosteriorThatIsRepeatedDamagedOrOfOtherColumns() {
    Dataset<Row> data = rows(row("d", "2026-03-04", 1.0)).frame(Suite.session(2), 1);
    try (Learned learned = BayesNodes.learn(data, words(COMMAND))) {
      Dataset<Row> posterior = learned.posterior();
      Dataset<Row> none = data.limit(0);
      assertThatThrownBy(() -> BayesNodes.update(posterior.union(posterior), none, words(COMMAND)))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("would count twice");
      Dataset<Row> cut =
          posterior.withColumn("Model", functions.expr("IF(site = 'c', left(Model, 30), Model)"));
      assertThatThrownBy(() -> BayesNodes.predict(cut, data))
          .isInstanceOf(InputException.class)
          .hasMessageMatching("'Model' in row \\d of partition \\d of the posterior is damaged.*");
      assertThatThrownBy(
              () ->
                  BayesNodes.update(
                      posterior, none.selectExpr("*", "n AS e"), words(COMMAND + " --exposure e")))
          .hasMessageContaining("fitted on other columns");
      assertThatThrownBy(() -> BayesNodes.predict(data, data))
          .hasMessageStartingWith("The table given as the posterior is not one");
    }
  }

  @Test
  void flagsThatWouldBeIgnored() {
    Dataset<Row> data = rows(row("d", "2026-03-04", 1.0)).frame(Suite.session(0), 1);
    Map.of(
            COMMAND + " --title x",
            "--title applies to a picture",
            COMMAND + " --decimal comma",
            "--decimal applies to a CSV file",
            COMMAND + " --previous x",
            "--previous names a file",
            COMMAND + " --counts n",
            "--counts",
            "gamma-poisson --count n --half-life 3",
            "--half-life applies only with --time",
            "grid",
            "grid")
        .forEach(
            (command, message) ->
                assertThatThrownBy(() -> BayesNodes.learn(data, words(command)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(message));
  }
}
