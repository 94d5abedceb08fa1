package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.AgreementTest.EXACT;
import static org.bayesnodes.spark.AgreementTest.POLYNOMIAL;
import static org.bayesnodes.spark.AgreementTest.RATES;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With one shard the posterior goes to the rows, and with several the rows go to the posterior. */
class PredictingTest {
  private static void assertAgrees(
      Simulated history, String command, Simulated rows, String flags, int partitions, int shards)
      throws IOException {
    try (Learned learned = BayesNodes.learn(history.frame(Suite.session(0), 2), words(command))) {
      OneMachine expected =
          OneMachine.predict(TextTable.of(learned.posterior()).csv(), rows, flags);
      SparkSession spark = Suite.session(shards);
      Dataset<Row> posterior =
          spark.createDataFrame(learned.posterior().rdd(), learned.posterior().schema());
      Predicted found = BayesNodes.predict(posterior, rows.frame(spark, partitions), words(flags));
      TextTable.of(found.rows())
          .assertAgrees(expected.table("predictions"), rows.struct().size(), EXACT);
      assertThat(found.rows().count()).isEqualTo(rows.rows().size());
      assertThat(found.warnings())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(expected.warnings());
    }
  }

  /** The short history lacks some groups, which are predicted from the learned prior. */
  @ParameterizedTest
  @CsvSource({"1, 0", "200, 0", "7, 40"})
  void counts(int partitions, int shards) throws IOException {
    assertAgrees(
        Simulated.counts(1, 100, 0),
        RATES,
        Simulated.counts(2, 1500, 60),
        "--observed n --quantile 0.9",
        partitions,
        shards);
  }

  /** There are more rows than a task holds at once. */
  @ParameterizedTest
  @CsvSource({"1, 0", "7, 3"})
  void polynomials(int partitions, int shards) throws IOException {
    assertAgrees(
        Simulated.curves(1, 900, 5, 0),
        POLYNOMIAL,
        Simulated.curves(2, 17_000, 7, 0),
        "--level 0.8",
        partitions,
        shards);
  }

  @Test
  void concatenatedPosteriorsShareOnePriorAcrossShards() {
    SparkSession spark = Suite.session(3);
    Simulated all = Simulated.counts(4, 1500, 0);
    Dataset<Row> rows = all.frame(spark, 2);
    try (Learned early = BayesNodes.learn(rows.where("day < '2026-01-11'"), words(RATES));
        Learned late = BayesNodes.learn(rows.where("day >= '2026-01-11'"), words(RATES))) {
      TextTable.of(BayesNodes.predict(early.posterior().union(late.posterior()), rows).rows())
          .assertAgrees(
              OneMachine.predict(OneMachine.learn(all, RATES).posterior(), all, "")
                  .table("predictions"),
              all.struct().size(),
              AgreementTest.LEARNED);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void timesPassThroughInWhicheverClassesTheSessionUses(boolean modern) {
    SparkSession spark = Suite.session(0);
    spark.conf().set("spark.sql.datetime.java8API.enabled", modern);
    Dataset<Row> rows =
        spark
            .range(0, 3, 1, 2)
            .selectExpr(
                "id",
                "date'2026-03-31' AS d",
                "timestamp'2026-10-25 00:30:00.000001Z' AS t",
                "map('k', 1.50) AS m");
    try (Learned learned =
        BayesNodes.learn(rows, words("gamma-poisson --count id --group d --time t"))) {
      Dataset<Row> found = BayesNodes.predict(learned.posterior(), rows).rows();
      assertThat(found.where("Prediction > 0").select("id", "d", "t", "m").collectAsList())
          .isEqualTo(rows.collectAsList());
    }
  }

  @Test
  void columnsOfAnyTypePassThroughAndAnEmptyPosteriorPredictsNothing() {
    SparkSession spark = Suite.session(0);
    Dataset<Row> rows =
        spark.range(0, 3, 1, 2).selectExpr("array(id, 1) AS `a.b`", "named_struct('x', id) AS s");
    Predicted found = BayesNodes.predict(spark.emptyDataFrame(), rows);
    assertThat(found.rows().where("Prediction IS NULL").select("`a.b`", "s").collectAsList())
        .isEqualTo(rows.collectAsList());
    assertThat(found.warnings())
        .singleElement()
        .asString()
        .startsWith("Results are missing for 3 rows");
  }
}
