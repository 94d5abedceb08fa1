package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.OneMachine.words;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spark gives one machine's tables and warnings, however the rows and the groups are divided. */
class AgreementTest {
  static final double EXACT = 1e-9;
  static final double LEARNED = 1e-6;
  static final String RATES = "gamma-poisson --count n --exposure hours --group site --group line";
  static final String TEXTBOOK = RATES + " --prior jeffreys --dispersion none";
  static final String POLYNOMIAL = "regression --x x --y y --weight w --max-degree 5 --group site";

  private static final Simulated COUNTS = Simulated.counts(1, 6000, 0);

  private static void assertAgrees(
      Simulated data, String command, int partitions, int shards, double tolerance) {
    assertAgrees(data, command, partitions, Suite.session(shards), tolerance);
  }

  private static void assertAgrees(
      Simulated data, String command, int partitions, SparkSession spark, double tolerance) {
    OneMachine expected = OneMachine.learn(data, command);
    int keys = Collections.frequency(List.of(words(command)), "--group");
    try (Learned found = BayesNodes.learn(data.frame(spark, partitions), words(command))) {
      TextTable.of(found.posterior()).assertAgrees(expected.table("posterior"), keys, tolerance);
      if (found.hasCoefficients()) {
        TextTable.of(found.coefficients())
            .assertAgrees(expected.table("coefficients"), keys, tolerance);
      }
      assertThat(anonymous(found.warnings()))
          .containsExactlyInAnyOrderElementsOf(anonymous(expected.warnings()));
    }
  }

  /** A warning about several groups names the first, and Spark has them in another order. */
  static List<String> anonymous(List<String> warnings) {
    return warnings.stream()
        .map(text -> text.replaceAll("group '[^']*' and", "a group and"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "7, 3", "200, 2"})
  void textbookRates(int partitions, int shards) {
    assertAgrees(
        COUNTS, TEXTBOOK + " --threshold 3 --time day --half-life 20", partitions, shards, EXACT);
  }

  /** With 900 sites, each pass over the groups is a job of its own. */
  @ParameterizedTest
  @CsvSource({"30, 1, 0", "30, 200, 2", "900, 7, 3"})
  void ratesWithALearnedPriorAndDispersion(int sites, int partitions, int shards) {
    assertAgrees(Simulated.counts(1, 15_000, sites, 0), RATES, partitions, shards, LEARNED);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "7, 3", "200, 2"})
  void polynomials(int partitions, int shards) {
    assertAgrees(Simulated.curves(2, 4000, 12, 0), POLYNOMIAL, partitions, shards, EXACT);
  }

  @ParameterizedTest
  @CsvSource({"30, 1, 0", "30, 200, 2", "900, 7, 3"})
  void sharesWithALearnedPriorAndDispersion(int sites, int partitions, int shards) {
    String command = "beta-binomial --successes n --trials trials --group site --group line";
    assertAgrees(Simulated.counts(1, 15_000, sites, 0), command, partitions, shards, LEARNED);
  }

  /** Whole numbers add up exactly, so the sums by period agree to the letter. */
  @ParameterizedTest
  @CsvSource({"1, 0", "7, 3"})
  void means(int partitions, int shards) {
    String command = "regression --y n --weight w --group site --time day --half-life 20";
    assertAgrees(Simulated.curves(2, 4000, 12, 0), command, partitions, shards, EXACT);
  }

  @Test
  void textbookShares() {
    String command =
        "beta-binomial --successes n --trials trials --group site --prior jeffreys --dispersion none";
    assertAgrees(COUNTS, command, 7, 2, EXACT);
  }

  @Test
  void aDayWhoseRowsLieInSeveralPartitionsIsOneDay() {
    assertAgrees(
        COUNTS, "gamma-poisson --group site --time day --fill-days --half-life 30", 7, 2, LEARNED);
  }

  @Test
  void gapsBetweenDaysAreSeenAcrossPartitions() {
    Simulated log =
        Simulated.of(
            "site string, day date, n long",
            RowFactory.create("a", Simulated.START, 1L),
            RowFactory.create("b", Simulated.START.plusDays(1), 2L),
            RowFactory.create("a", Simulated.START.plusDays(2), 3L));
    String command = "gamma-poisson --count n --group site --time day";
    assertThat(OneMachine.learn(log, command).warnings())
        .singleElement()
        .asString()
        .contains("gaps");
    assertAgrees(log, command, 7, 2, EXACT);
  }

  @Test
  void withoutGroupsThereIsOneRow() {
    assertAgrees(COUNTS, "gamma-poisson --count n --exposure hours", 7, 3, EXACT);
  }

  @Test
  void moreShardsThanGroups() {
    assertAgrees(Simulated.curves(3, 300, 3, 0), POLYNOMIAL, 2, 9, EXACT);
  }

  /** A session whose tasks are full after their first block of rows. */
  private static SparkSession crowded(int shards) {
    SparkSession spark = Suite.session(shards);
    spark.conf().set(SummarisingTask.SETTING, 600);
    return spark;
  }

  @Test
  void rowsThatAreSentToTheirShardsGiveTheSameTablesAndWarnings() {
    Simulated data = Simulated.counts(1, 20_000, 2000, 0);
    assertAgrees(data, RATES + " --time day --half-life 20", 3, crowded(3), LEARNED);
  }

  /** The summaries of these 200,000 rows would move over 10 MB. */
  @Test
  void groupsThatATaskHardlySeesTwiceTravelAsRows() throws TimeoutException {
    SparkSession spark = crowded(12);
    Dataset<Row> rows =
        spark
            .range(0, 200_000, 1, 2)
            .selectExpr("id % 5000 AS g", "id % 2 AS n", "0.5 + rand(1) AS e");
    LongAdder moved = new LongAdder();
    SparkListener meter =
        new SparkListener() {
          @Override
          public void onTaskEnd(SparkListenerTaskEnd task) {
            moved.add(task.taskMetrics().shuffleWriteMetrics().bytesWritten());
          }
        };
    spark.sparkContext().addSparkListener(meter);
    try (Learned found =
        BayesNodes.learn(
            rows,
            words(
                "gamma-poisson --count n --exposure e --group g --prior jeffreys --dispersion none"))) {
      assertThat(found.posterior().where("Rows = 40 AND Events = 40 * (g % 2)").count())
          .isEqualTo(5000);
      spark.sparkContext().listenerBus().waitUntilEmpty();
      assertThat(moved.sum()).isBetween(1_000_000L, 6_000_000L);
    } finally {
      spark.sparkContext().removeSparkListener(meter);
    }
  }

  @Test
  void keysKeepTheirValuesInEveryType() {
    String keys = "b s f cents id flag day local instant";
    Dataset<Row> rows =
        Suite.session(2)
            .range(0, 8, 1, 2)
            .selectExpr("id % 2 AS k")
            .selectExpr(
                "CAST(k AS byte) b",
                "CAST(k AS short) s",
                "CAST(k + 0.5 AS float) f",
                "CAST(k + 0.25 AS decimal(9, 2)) cents",
                "CAST(k + 123456789012345678901234567890 AS decimal(38, 0)) id",
                "k = 1 flag",
                "date_add(DATE '2026-03-01', CAST(k AS int)) day",
                "TIMESTAMP_NTZ '2026-03-01 10:00:00.000001' local",
                "timestamp_seconds(1792888200 + 3600 * k) instant",
                "CAST(k + 2 AS decimal(38, 18)) n");
    String command = "gamma-poisson --count n" + (" " + keys).replace(" ", " --group ");
    try (Learned found = BayesNodes.learn(rows, words(command))) {
      TextTable.of(found.posterior().selectExpr(words(keys + " Events")))
          .assertAgrees(
              TextTable.of(rows.distinct().selectExpr(words(keys + " n*4`Events`"))), 1, 0);
      assertThat(TextTable.of(found.posterior()).column("id"))
          .containsExactlyInAnyOrder(
              "123456789012345678901234567890", "123456789012345678901234567891");
      assertThat(BayesNodes.predict(found.posterior(), rows).rows().where("Prediction > 0").count())
          .isEqualTo(8);
    }
  }
}
