package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.AgreementTest.EXACT;
import static org.bayesnodes.spark.AgreementTest.LEARNED;
import static org.bayesnodes.spark.AgreementTest.POLYNOMIAL;
import static org.bayesnodes.spark.AgreementTest.RATES;
import static org.bayesnodes.spark.AgreementTest.TEXTBOOK;
import static org.bayesnodes.spark.OneMachine.words;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.spark.ship.Shards;
import org.junit.jupiter.api.Test;

/** The job on files. */
class JobTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  private final SparkSession spark = Suite.session(2);
  private final Path out = OneMachine.newFolder();
  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();

  private int attempt(String command) {
    messages.reset();
    PrintStream stream = new PrintStream(messages, true, StandardCharsets.UTF_8);
    return SparkJob.run(() -> spark, words(command + " --out " + out), stream, stream);
  }

  private String said() {
    return messages.toString(StandardCharsets.UTF_8);
  }

  private void run(String command) {
    int status = attempt(command);
    assertThat(status).as(said()).isZero();
  }

  private Path parquet(Simulated data) {
    Path folder = OneMachine.newFolder().resolve("data");
    data.frame(spark, 3).write().parquet(folder.toString());
    return folder;
  }

  private TextTable parquet(String table) {
    return TextTable.of(spark.read().parquet(out.resolve(table + ".parquet").toString()));
  }

  @Test
  void nightsOnParquetContinueAPosteriorFromTheCommandLineInPlace() {
    String command = TEXTBOOK + " --time day";
    OneMachine first = OneMachine.learn(Simulated.counts(1, 500, 0), command);
    Simulated second = Simulated.counts(2, 500, 60);
    Simulated third = Simulated.counts(3, 500, 120);
    OneMachine before = OneMachine.update(first.posterior(), second, command);
    String nightly =
        command + " " + parquet(third) + " --previous " + out.resolve("posterior.parquet");

    run(command + " " + parquet(second) + " --previous " + first.posterior());
    run(nightly);
    assertThat(said()).contains("Warning: Skipped", "posterior.parquet");
    assertThat(attempt(nightly)).isEqualTo(1);
    assertThat(said()).contains("has already counted");

    parquet("posterior")
        .assertAgrees(
            OneMachine.update(before.posterior(), third, command).table("posterior"), 2, EXACT);
    parquet("posterior-before").assertAgrees(before.table("posterior"), 2, EXACT);
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder("posterior.parquet", "posterior-before.parquet");

    run("predict " + out.resolve("posterior.parquet") + " " + third.csv());
    assertThat(said()).doesNotContain("unknown");
  }

  @Test
  void aFolderOfCsvFilesGivesFilesThatTheCommandLineReads() throws IOException {
    Simulated all = Simulated.curves(1, 900, 5, 0);
    Path folder = OneMachine.newFolder();
    Files.move(
        new Simulated(all.struct(), all.rows().subList(0, 400)).csv(), folder.resolve("a.csv"));
    try (OutputStream packed =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("b.csv.gz")))) {
      Files.copy(new Simulated(all.struct(), all.rows().subList(400, 900)).csv(), packed);
    }
    Files.createFile(folder.resolve("_SUCCESS"));
    OneMachine expected = OneMachine.learn(all, POLYNOMIAL);

    run(POLYNOMIAL + " " + folder);
    TextTable.read(out.resolve("posterior.csv"))
        .assertAgrees(expected.table("posterior"), 1, EXACT);
    TextTable.read(out.resolve("coefficients.csv"))
        .assertAgrees(expected.table("coefficients"), 1, EXACT);

    spark.conf().unset(Shards.SETTING);
    run("predict " + out.resolve("posterior.csv") + " " + all.csv() + " --observed y");
    TextTable.read(out.resolve("predictions.csv/part-00000.csv"))
        .assertAgrees(
            OneMachine.predict(out.resolve("posterior.csv"), all, "--observed y")
                .table("predictions"),
            0,
            0);
  }

  @Test
  void unfinishedFilesAreNoInput() throws IOException {
    Path day = Files.createDirectories(OneMachine.newFolder().resolve("_in/day 1%"));
    Path unfinished = Files.createDirectory(day.resolveSibling("_temporary"));
    for (Path file :
        List.of(
            day.resolve("a.csv"), day.resolve("b.csv._COPYING_"), unfinished.resolve("a.csv"))) {
      Files.writeString(file, "n\n1\n2\n");
    }
    Path table = parquet(Simulated.of("n int", RowFactory.create(1), RowFactory.create(2)));
    spark
        .read()
        .parquet(table.toString())
        .write()
        .parquet(table.resolveSibling("_temporary").toString());
    Files.writeString(table.resolve("a.parquet._COPYING_"), "PA");
    for (String input :
        List.of(
            day.toString(),
            day + "/*",
            day.getParent() + "/*",
            day.getParent() + "/*/*.csv",
            table.toString(),
            table.getParent() + "/*",
            table.getParent() + "/*/*.parquet")) {
      String[] command = {"gamma-poisson", "--count", "n", input, "--out", out.toString()};
      PrintStream stream = new PrintStream(messages, true, StandardCharsets.UTF_8);
      assertThat(SparkJob.run(() -> spark, command, stream, stream)).as(input + said()).isZero();
      TextTable posterior =
          input.contains("_in/")
              ? TextTable.read(out.resolve("posterior.csv"))
              : parquet("posterior");
      assertThat(posterior.mean("Rows")).as(input).isEqualTo(2);
    }
  }

  @Test
  void aHistoryIsNeitherDoubledNorLost() throws IOException {
    Path posterior = out.resolve("posterior.csv");
    Simulated first = Simulated.counts(1, 500, 0);
    String second = TEXTBOOK + " " + Simulated.counts(2, 500, 0).csv();
    String third = TEXTBOOK + " " + Simulated.counts(3, 500, 0).csv();
    run(TEXTBOOK + " " + first.csv());
    run(second + " --previous " + posterior);
    String history = Files.readString(posterior);

    assertThat(attempt(second + " --previous " + posterior)).isEqualTo(1);
    assertThat(said()).contains("already counted");
    assertThat(attempt(third)).isEqualTo(1);
    assertThat(said()).contains("2 runs", "--replace");
    assertThat(Files.readString(posterior)).isEqualTo(history);

    run(third + " --replace");
    Files.writeString(posterior, "");
    assertThat(attempt(second + " --previous " + posterior)).isEqualTo(1);
    assertThat(said()).contains("is empty", "posterior-before.csv");
    run(second + " --replace --previous " + posterior);
    assertThat(Files.readString(out.resolve("posterior-before.csv"))).isEqualTo(history);
  }

  @Test
  void csvFlagsAndMessagesAreTheCommandLines() throws IOException {
    Path file =
        Files.writeString(out.resolve("data.csv"), "model;n;hours\n007;1;0,5\n7;2;1,5\n=A1;3;2\n");
    String command =
        "gamma-poisson --count n --exposure hours --group model --decimal comma " + file;
    run(command);
    assertThat(TextTable.read(out.resolve("posterior.csv")).column("model"))
        .containsExactlyInAnyOrder("007", "7", "=A1");
    assertThat(Files.readString(out.resolve("posterior.csv"))).contains("'=A1");

    run("predict " + out.resolve("posterior.csv") + " " + file + " --total-row skip");
    assertThat(said()).contains("Warning: No row holds the sums of the others");

    Files.writeString(file, "7;many;1\n", StandardOpenOption.APPEND);
    assertThat(attempt(command)).isEqualTo(1);
    assertThat(said()).startsWith("Error: The value 'many' in column 'n', line 5 of ");
    assertThat(attempt(command + " --colour red")).isEqualTo(2);
    assertThat(attempt("gamma-poisson --count n " + out.resolve("none"))).isEqualTo(1);
    assertThat(attempt("gamma-poisson --count Rows " + out.resolve("posterior.csv"))).isEqualTo(1);
    assertThat(said()).contains("it is an input of this run");
    assertThat(attempt("regression --help")).isZero();
    assertThat(said()).contains("--max-degree");
  }

  @Test
  void posteriorsOfTheFirstFormatPredictAsOnOneMachine() {
    Path stored = ROOT.resolve("cli/src/test/resources/format-1");
    spark.conf().unset(Shards.SETTING);
    Map.of("counts-posterior.csv", "counts.csv", "automatic-posterior.csv", "curves.csv")
        .forEach(
            (posterior, data) -> {
              String command = "predict " + stored.resolve(posterior) + " " + stored.resolve(data);
              run(command);
              TextTable.read(out.resolve("predictions.csv/part-00000.csv"))
                  .assertAgrees(OneMachine.attempt(command).table("predictions"), 0, 0);
            });
  }

  /** A process of its own, which also shows that the jar works with Spark's other serializer. */
  @Test
  void sparkSubmitRunsTheJar() throws Exception {
    Simulated data = Simulated.counts(1, 500, 0);
    Path log = Files.createTempFile("submit", ".log");
    List<String> command =
        new ArrayList<>(List.of(System.getenv("SPARK_HOME") + "/bin/spark-submit"));
    Collections.addAll(
        command,
        "--master=local[1]",
        "--driver-java-options=-XX:TieredStopAtLevel=1",
        "--conf=spark.serializer=org.apache.spark.serializer.KryoSerializer",
        "--conf=" + Shards.SETTING + "=2",
        ROOT.resolve("spark/target/bayes-nodes-spark.jar").toString());
    Collections.addAll(command, words(RATES + " " + parquet(data) + " --out " + out));
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    parquet("posterior").assertAgrees(OneMachine.learn(data, RATES).table("posterior"), 2, LEARNED);
  }
}
