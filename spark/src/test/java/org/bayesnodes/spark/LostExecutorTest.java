package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.AgreementTest.LEARNED;
import static org.bayesnodes.spark.AgreementTest.RATES;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.spark.ship.Lazy;
import org.junit.jupiter.api.Test;

/** An executor is killed, with all the summaries that it holds, and every row still counts once. */
class LostExecutorTest {
  private static final Simulated DATA = Simulated.counts(1, 60_000, 600, 0);

  private static void kill(long id) {
    assertThat(Suite.cluster.running()).contains(id);
    ProcessHandle.of(id).orElseThrow().destroyForcibly();
  }

  private static void assertAgrees(Dataset<Row> rows) {
    OneMachine expected = OneMachine.learn(DATA, RATES);
    try (Learned found = BayesNodes.learn(rows, words(RATES))) {
      TextTable posterior = TextTable.of(found.posterior());
      posterior.assertAgrees(expected.table("posterior"), 2, LEARNED);
      assertThat(posterior.mean("Rows")).isEqualTo(expected.table("posterior").mean("Rows"));
      assertThat(found.warnings()).isEqualTo(expected.warnings());
    }
    assertThat(Suite.cluster.running()).hasSize(1);
  }

  @Test
  void inTheMiddleOfAPartition() throws Exception {
    Suite.cluster.grow(2);
    SparkSession spark = Suite.session(2);
    String sign = OneMachine.newFolder().resolve("stalled").toString();
    JavaRDD<Row> stalling =
        DATA.frame(spark, 9)
            .toJavaRDD()
            .mapPartitionsWithIndex(
                (partition, rows) -> partition == 7 ? stallOnce(rows, sign) : rows, false);
    CompletableFuture<Void> run =
        CompletableFuture.runAsync(
            () -> assertAgrees(spark.createDataFrame(stalling, DATA.struct())));
    while (!run.isDone() && !(Files.exists(Path.of(sign)) && Files.size(Path.of(sign)) > 0)) {
      Thread.sleep(50);
    }
    if (!run.isDone()) {
      kill(Long.parseLong(Files.readString(Path.of(sign))));
    }
    run.join();
  }

  /** The first attempt stops after two blocks, leaves its process id, and waits to be killed. */
  private static Iterator<Row> stallOnce(Iterator<Row> rows, String sign) {
    int[] read = {0};
    return Lazy.batches(
        () -> {
          if (++read[0] == 9000 && !Files.exists(Path.of(sign))) {
            try {
              Files.writeString(Path.of(sign), Long.toString(ProcessHandle.current().pid()));
              Thread.sleep(60_000);
            } catch (IOException | InterruptedException e) {
              throw new IllegalStateException(e);
            }
          }
          return rows.hasNext() ? List.of(rows.next()) : null;
        });
  }

  @Test
  void betweenThePassesOverAllGroups() throws Exception {
    Suite.cluster.grow(2);
    SparkSession spark = Suite.session(2);
    SparkListener killer =
        new SparkListener() {
          private int jobs;

          @Override
          public void onJobEnd(SparkListenerJobEnd job) {
            if (++jobs == 4) {
              kill(Suite.cluster.running().get(0));
            }
          }
        };
    spark.sparkContext().addSparkListener(killer);
    try {
      assertAgrees(DATA.frame(spark, 9));
    } finally {
      spark.sparkContext().removeSparkListener(killer);
    }
  }
}
