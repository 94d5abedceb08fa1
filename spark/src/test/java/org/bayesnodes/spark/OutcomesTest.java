package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.OneMachine.words;

import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** Logistic regression, with gaps, and with partitions that each see only one outcome. */
class OutcomesTest {
  @Test
  void predictionsAreThoseOfOneMachine() {
    Random random = new Random(1);
    Simulated rows =
        Simulated.of(
            "x double, status string",
            IntStream.range(0, 600)
                .mapToObj(
                    i ->
                        RowFactory.create(
                            i % 10 == 0 ? null : random.nextGaussian() + (i < 200 ? 2 : 0),
                            i < 200 ? "Left" : "Stayed"))
                .toArray(Row[]::new));
    String command = "logistic-regression --successes status --success left --x x";
    TextTable expected =
        OneMachine.predict(OneMachine.learn(rows, command).posterior(), rows, "--contributions")
            .table("predictions");
    SparkSession spark = Suite.session(0);
    try (Learned learned = BayesNodes.learn(rows.frame(spark, 5), words(command))) {
      TextTable found =
          TextTable.of(
              BayesNodes.predict(learned.posterior(), rows.frame(spark, 2), "--contributions")
                  .rows());
      assertThat(found.column("Predicted Outcome")).containsOnly("Left", "Stayed");
      found.assertAgrees(expected, 2, AgreementTest.LEARNED);
    }
  }
}
