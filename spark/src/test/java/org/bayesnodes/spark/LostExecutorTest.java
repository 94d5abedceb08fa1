package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.AgreementTest.EXACT;
import static org.bayesnodes.spark.AgreementTest.LEARNED;
import static org.bayesnodes.spark.AgreementTest.RATES;
import static org.bayesnodes.spark.AgreementTest.TEXTBOOK;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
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
    if (run.isDone()) {
      run.join();
    }
    assertThat(run).as("a run that waits in the middle of a partition").isNotDone();
    kill(Long.parseLong(Files.readString(Path.of(sign))));
    run.join();
  }

  private static boolean isIn(Class<?> caller) {
    return StackWalker.getInstance()
        .walk(
            frames -> frames.anyMatch(frame -> frame.getClassName().startsWith(caller.getName())));
  }

  /** The first attempt stops after two blocks, leaves its process id, and waits to be killed. */
  private static Iterator<Row> stallOnce(Iterator<Row> rows, String sign) {
    int[] read = {0};
    return Lazy.batches(
        () -> {
          if (++read[0] == 9000 && isIn(SummarisingTask.class) && !Files.exists(Path.of(sign))) {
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
    AtomicLong killedAt = new AtomicLong();
    AtomicLong lastPassAt = new AtomicLong();
    SparkListener killer =
        new SparkListener() {
          @Override
          public void onStageSubmitted(SparkListenerStageSubmitted stage) {
            if (stage.stageInfo().name().contains("Passes.java")) {
              if (killedAt.get() == 0) {
                kill(Suite.cluster.running().get(0));
                killedAt.set(System.currentTimeMillis());
              }
              lastPassAt.set((Long) stage.stageInfo().submissionTime().get());
            }
          }
        };
    spark.sparkContext().addSparkListener(killer);
    try {
      assertAgrees(DATA.frame(spark, 9));
    } finally {
      spark.sparkContext().removeSparkListener(killer);
    }
    assertThat(killedAt.get())
        .as("the kill, before the last pass")
        .isPositive()
        .isLessThan(lastPassAt.get());
  }

  /**
   * Half of the partitions have a group for nearly each row, so their rows are sent on. The
   * previous posterior is surveyed after all rows were read and before they are merged, so its task
   * ends its own executor just there. What is then read again comes in another order, as after a
   * shuffle.
   */
  @Test
  void whereRowsAreSentOnAndComeBackInAnotherOrder() throws Exception {
    Suite.cluster.grow(2);
    SparkSession spark = Suite.session(2);
    spark.conf().set(SummarisingTask.SETTING, 600);
    Simulated crowded = Simulated.counts(2, 45_000, 40_000, 0);
    Simulated data =
        new Simulated(
            DATA.struct(),
            Stream.concat(crowded.rows().stream(), Simulated.counts(3, 45_000, 0).rows().stream())
                .toList());
    Simulated history = Simulated.counts(4, 100, 0);
    String signs = OneMachine.newFolder().toString();
    JavaRDD<Row> rows =
        data.frame(spark, 15).toJavaRDD().mapPartitions(own -> reversedAfterLoss(own, signs));
    Set<String> sets = ConcurrentHashMap.newKeySet();
    SparkListener watcher =
        new SparkListener() {
          @Override
          public void onStageSubmitted(SparkListenerStageSubmitted stage) {
            stage.stageInfo().rddInfos().foreach(set -> sets.add(set.name()));
          }
        };
    spark.sparkContext().addSparkListener(watcher);
    try (Learned first = BayesNodes.learn(history.frame(spark, 1), words(TEXTBOOK))) {
      Dataset<Row> previous = first.posterior();
      JavaRDD<Row> fatal =
          JavaSparkContext.fromSparkContext(spark.sparkContext())
              .parallelize(previous.collectAsList(), 1)
              .mapPartitions(own -> haltOnceAfterTheRows(own, signs));
      try (Learned found =
          BayesNodes.update(
              spark.createDataFrame(fatal, previous.schema()),
              spark.createDataFrame(rows, data.struct()),
              words(TEXTBOOK))) {
        OneMachine expected =
            OneMachine.update(OneMachine.learn(history, TEXTBOOK).posterior(), data, TEXTBOOK);
        TextTable.of(found.posterior()).assertAgrees(expected.table("posterior"), 2, EXACT);
        assertThat(expected.warnings().get(0)).startsWith("Skipped");
        assertThat(found.warnings()).contains(expected.warnings().get(0));
      }
    } finally {
      spark.sparkContext().removeSparkListener(watcher);
    }
    assertThat(Path.of(signs).toFile().list()).contains("halted", "read again");
    assertThat(sets).contains("Rows for their groups' shards");
  }

  private static Iterator<Row> reversedAfterLoss(Iterator<Row> rows, String signs)
      throws IOException {
    List<Row> all = new ArrayList<>();
    rows.forEachRemaining(all::add);
    boolean lost = Files.exists(Path.of(signs, "halted"));
    if (lost && !all.isEmpty()) {
      Collections.reverse(all);
    }
    Files.writeString(Path.of(signs, lost && !all.isEmpty() ? "read again" : "read"), "");
    return all.iterator();
  }

  private static Iterator<Row> haltOnceAfterTheRows(Iterator<Row> rows, String signs)
      throws IOException {
    if (Files.exists(Path.of(signs, "read")) && new File(signs, "halted").createNewFile()) {
      Runtime.getRuntime().halt(1);
    }
    return rows;
  }
}
