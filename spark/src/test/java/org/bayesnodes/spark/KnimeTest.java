package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bayesnodes.spark.OneMachine.words;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.harness.Knime;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each learner's posterior goes through three nights as a CSV file: Spark's job starts it, a real
 * KNIME predicts from it and continues it, and the job continues what KNIME wrote.
 */
class KnimeTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));
  private static final Path FOLDERS = OneMachine.newFolder();

  /** Named as the checks name the nodes, with the same settings as a command and in KNIME. */
  enum Learner {
    COUNTS(AgreementTest.RATES, "countColumn=n exposureColumn=hours groupColumns=site,line"),
    SHARES(
        "beta-binomial --successes n --trials trials --group site --group line",
        "successesColumn=n trialsColumn=trials groupColumns=site,line"),
    REGRESSION(
        "regression --x x --x kind --y y --weight w --group site --keep-rows 100000",
        "predictorColumns=x,kind targetColumn=y weightColumn=w groupColumns=site"),
    RATE_REGRESSION(
        "rate-regression --x x --x kind --count n --exposure w --group site --keep-rows 100000",
        "predictorColumns=x,kind countColumn=n exposureColumn=w groupColumns=site");

    final String command;
    final String settings;

    Learner(String command, String settings) {
      this.command = command + " --time day";
      this.settings = settings + " timeColumn=day";
    }

    boolean isCurve() {
      return command.contains("--x");
    }

    /** A group of a curve has so few rows that all are kept, and the results are exact. */
    Simulated night(int number) {
      return isCurve()
          ? Simulated.curves(number, 140, 2, 60 * number)
          : Simulated.counts(number, 900, 8, 60 * number);
    }

    Path file(String name) {
      return FOLDERS.resolve(name()).resolve(name);
    }
  }

  @BeforeAll
  static void sparkThenKnime() throws IOException, InterruptedException {
    String home = System.getenv("KNIME_HOME");
    Path site = ROOT.resolve("update-site/target/bayes-nodes-update-site.zip");
    if (home == null
        || !Boolean.parseBoolean(System.getenv("WITH_EXTENSION"))
        || !Files.exists(site)) {
      System.out.println("spark and KNIME: SKIPPED, because that needs a KNIME and the extension");
      abort("There is no KNIME, or the extension was not built");
    }
    List<String> orders = new ArrayList<>();
    for (Learner learner : Learner.values()) {
      job(learner, 0, "");
      Files.move(learner.night(1).csv(), learner.file("rows.csv"));
      orders.add(learner.file("") + "\t" + learner + "\t" + learner.settings.replace(' ', '\t'));
    }
    Knime knime =
        Knime.install(
            Path.of(home), site, OneMachine.newFolder(), ROOT.resolve("spark/target/knime-logs"));
    knime.add(ROOT.resolve("test-workflows/checks/target/checks.jar"));
    knime.run(
        "exchange",
        "org.bayesnodes.checks.run",
        List.of(),
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Djava.awt.headless=true",
            "-Dchecks=ExchangeCheck",
            "-Dexchange=" + Files.write(FOLDERS.resolve("orders"), orders)));
  }

  private static void job(Learner learner, int night, String more) {
    String command =
        "%s %s --out %s %s"
            .formatted(learner.command, learner.night(night).csv(), learner.file(""), more);
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(said, true, StandardCharsets.UTF_8);
    int status = SparkJob.run(() -> Suite.session(2), words(command), stream, stream);
    assertThat(status).as(said.toString(StandardCharsets.UTF_8)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void theHostsTakeTurnsAndGiveWhatOneMachineGives(Learner learner) {
    int keys = learner.isCurve() ? 1 : 2;
    OneMachine first = OneMachine.learn(learner.night(0), learner.command);
    OneMachine second = OneMachine.update(first.posterior(), learner.night(1), learner.command);
    OneMachine third = OneMachine.update(second.posterior(), learner.night(2), learner.command);

    TextTable.read(learner.file("predictions.csv"))
        .assertAgrees(
            OneMachine.predict(first.posterior(), learner.night(1), "").table("predictions"),
            0,
            AgreementTest.LEARNED);
    TextTable.read(learner.file("continued.csv"))
        .assertAgrees(second.table("posterior"), keys, AgreementTest.LEARNED);
    job(learner, 2, "--previous " + learner.file("continued.csv"));
    TextTable.read(learner.file("posterior.csv"))
        .assertAgrees(third.table("posterior"), keys, AgreementTest.LEARNED);
  }
}
