package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bayesnodes.spark.AgreementTest.EXACT;
import static org.bayesnodes.spark.AgreementTest.TEXTBOOK;
import static org.bayesnodes.spark.OneMachine.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scheduled job meets, through the calls on DataFrames. */
class NightsTest {
  private final SparkSession spark = Suite.session(2);

  @Test
  void aBatchIsKnownInOtherPartitionsAndInAnotherOrder() {
    Simulated night = Simulated.counts(1, 900, 0);
    try (Learned first = BayesNodes.learn(night.frame(spark, 2), words(TEXTBOOK))) {
      Dataset<Row> again = night.frame(spark, 1).repartition(5);
      assertThatThrownBy(() -> BayesNodes.update(first.posterior(), again, words(TEXTBOOK)))
          .hasMessageContaining("already counted");
      try (Learned skipped =
          BayesNodes.update(first.posterior(), again, words(TEXTBOOK + " --repeats skip"))) {
        TextTable.of(skipped.posterior()).assertAgrees(TextTable.of(first.posterior()), 2, EXACT);
        assertThat(skipped.warnings()).anyMatch(warning -> warning.contains("Skipped all rows"));
      }
    }
  }

  /** The times are text with a short offset, and one site opens in the second half. */
  private static Simulated log(int from, int to) {
    List<Row> rows = new ArrayList<>();
    for (int day = from; day < to; day++) {
      String time = Simulated.START.plusDays(day) + " 14:30:00+01";
      rows.add(RowFactory.create(day % 3 == 0 ? "slow" : "old", time, 2));
      if (day >= 70) {
        rows.add(RowFactory.create("new", time, 9));
      }
    }
    return Simulated.of("site string, at string, n int", rows.toArray(Row[]::new));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gamma-poisson", "rate-regression --x at"})
  void unknownDaysAreLeftOutThroughUpperCasedColumns(String learner) {
    String[] command = words(learner + " --count n --group site --time at --fill-days");
    try (Learned first =
        BayesNodes.update(spark.emptyDataFrame(), log(0, 30).frame(spark, 3), command)) {
      Dataset<Row> stored = first.posterior();
      stored =
          stored.toDF(
              Stream.of(stored.columns())
                  .map(name -> name.toUpperCase(Locale.ROOT))
                  .toArray(String[]::new));
      try (Learned second = BayesNodes.update(stored, log(60, 90).frame(spark, 3), command)) {
        assertThat(second.posterior().orderBy("site").collectAsList())
            .extracting(row -> row.<Number>getAs("Rows").intValue())
            .containsExactly(20, 60, 60);
        assertThat(second.warnings())
            .anyMatch(warning -> warning.contains("30 days"))
            .anyMatch(warning -> warning.contains("later opening"));
      }
    }
  }

  @Test
  void thePredictorsWarningsReachTheLogOnce() {
    List<String> logged = new CopyOnWriteArrayList<>();
    AbstractAppender appender =
        new AbstractAppender("test", null, null, true, null) {
          @Override
          public void append(LogEvent event) {
            logged.add(event.getMessage().getFormattedMessage());
          }
        };
    appender.start();
    Logger log = (Logger) LogManager.getLogger(BayesNodes.class);
    try (Learned learned =
        BayesNodes.learn(Simulated.counts(1, 100, 0).frame(spark, 2), words(TEXTBOOK))) {
      log.addAppender(appender);
      log.setAdditive(false);
      log.setLevel(Level.WARN);
      Predicted predicted =
          BayesNodes.predict(learned.posterior(), Simulated.counts(2, 900, 0).frame(spark, 4));
      predicted.rows().collectAsList();
      predicted.rows().collectAsList();
      assertThat(logged).isNotEmpty().containsExactlyInAnyOrderElementsOf(predicted.warnings());
    } finally {
      log.removeAppender(appender);
    }
  }
}
