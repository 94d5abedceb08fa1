package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.AgreementTest.EXACT;
import static org.bayesnodes.spark.AgreementTest.LEARNED;
import static org.bayesnodes.spark.AgreementTest.POLYNOMIAL;
import static org.bayesnodes.spark.AgreementTest.RATES;
import static org.bayesnodes.spark.AgreementTest.TEXTBOOK;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A posterior goes from Spark to one machine and back, and comes out as if it had stayed there. */
class ContinuingTest {
  /** Learns the first rows on Spark, and continues both there and on one machine. */
  private static void assertContinues(
      Simulated first, Simulated second, String command, String more, int shards, double tolerance)
      throws IOException {
    OneMachine expected =
        OneMachine.update(OneMachine.learn(first, command).posterior(), second, command + more);
    int keys = Collections.frequency(List.of(words(command)), "--group");
    SparkSession spark = Suite.session(shards);
    try (Learned earlier = BayesNodes.learn(first.frame(spark, 3), words(command));
        Learned later =
            BayesNodes.update(earlier.posterior(), second.frame(spark, 7), words(command + more))) {
      TextTable.of(later.posterior()).assertAgrees(expected.table("posterior"), keys, tolerance);
      assertThat(AgreementTest.anonymous(later.warnings()))
          .containsExactlyInAnyOrderElementsOf(AgreementTest.anonymous(expected.warnings()));
      OneMachine.update(TextTable.of(earlier.posterior()).csv(), second, command + more)
          .table("posterior")
          .assertAgrees(expected.table("posterior"), keys, tolerance);
    }
  }

  @Test
  void ratesFadeUpToTheNewestTimeInAnyPartition() throws IOException {
    assertContinues(
        Simulated.counts(1, 3000, 0),
        Simulated.counts(2, 200, 60),
        RATES + " --time day --half-life 15",
        "",
        2,
        LEARNED);
  }

  @Test
  void filledDaysRunFromTheFirstDayOfTheHistory() throws IOException {
    assertContinues(
        Simulated.counts(1, 500, 0),
        Simulated.counts(2, 100, 70),
        "gamma-poisson --count n --group site --time day --fill-days --prior jeffreys --dispersion none",
        "",
        3,
        EXACT);
  }

  @Test
  void polynomials() throws IOException {
    assertContinues(
        Simulated.curves(1, 2000, 8, 0),
        Simulated.curves(2, 2000, 12, 60),
        POLYNOMIAL + " --time day",
        "",
        3,
        EXACT);
  }

  @ParameterizedTest
  @CsvSource({"skip, 0", "skip, 3", "accept, 3"})
  void rowsThatWereCountedBefore(String action, int shards) throws IOException {
    assertContinues(
        Simulated.counts(1, 1000, 0),
        Simulated.counts(2, 1000, 30),
        TEXTBOOK + " --time day",
        " --repeats " + action,
        shards,
        EXACT);
  }

  @Test
  void posteriorsOfDifferentRowsMergeWithoutAnyNewRows() {
    SparkSession spark = Suite.session(3);
    Simulated all = Simulated.counts(4, 2000, 0);
    Dataset<Row> rows = all.frame(spark, 3);
    try (Learned early = BayesNodes.learn(rows.where("day < '2026-02-01'"), words(TEXTBOOK));
        Learned late = BayesNodes.learn(rows.where("day >= '2026-02-01'"), words(TEXTBOOK));
        Learned both =
            BayesNodes.update(
                early.posterior().union(late.posterior()), rows.limit(0), words(TEXTBOOK))) {
      TextTable.of(both.posterior())
          .assertAgrees(OneMachine.learn(all, TEXTBOOK).table("posterior"), 2, EXACT);
    }
  }

  @Test
  void aTableWithoutColumnsOrRowsIsNoHistory() {
    SparkSession spark = Suite.session(0);
    Simulated data = Simulated.counts(4, 200, 0);
    TextTable expected = OneMachine.learn(data, TEXTBOOK).table("posterior");
    Dataset<Row> rows = data.frame(spark, 2);
    for (Dataset<Row> none : List.of(spark.emptyDataFrame(), rows.where("n < 0"))) {
      try (Learned found = BayesNodes.update(none, rows, words(TEXTBOOK))) {
        TextTable.of(found.posterior()).assertAgrees(expected, 2, EXACT);
      }
    }
  }

  @Test
  void aTypedInPriorIsContinued() {
    SparkSession spark = Suite.session(2);
    Simulated prior =
        Simulated.of(
            "site string, Alpha double, Beta double", RowFactory.create("site 0", 3.0, 2.0));
    Simulated data = Simulated.counts(4, 200, 0);
    String command = "gamma-poisson --count n --group site --prior jeffreys";
    try (Learned found =
        BayesNodes.update(prior.frame(spark, 3), data.frame(spark, 3), words(command))) {
      TextTable.of(found.posterior())
          .assertAgrees(
              OneMachine.update(prior.csv(), data, command).table("posterior"), 1, LEARNED);
    }
  }
}
