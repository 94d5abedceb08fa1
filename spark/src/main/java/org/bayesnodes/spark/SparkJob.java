package org.bayesnodes.spark;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.HistoryGuard;
import org.bayesnodes.cli.Request;
import org.bayesnodes.spark.files.Input;
import org.bayesnodes.spark.files.OutputFolder;
import org.bayesnodes.spark.ship.Refusals;
import org.bayesnodes.spark.table.FrameSource;
import org.bayesnodes.spark.table.Head;
import org.bayesnodes.spark.table.Source;

/**
 * The job for spark-submit: the command line's learners and {@code predict}, with their flags, on
 * Parquet or CSV. The results are in the data's format.
 */
public final class SparkJob {
  private static final int REFUSED = 1;
  private static final int MISUSED = 2;
  private static final String COEFFICIENTS = "coefficients";
  private static final String PREDICTIONS = "predictions";

  private final SparkSession spark;
  private final String[] words;
  private final Request request;

  private SparkJob(SparkSession spark, String[] words) {
    this.spark = spark;
    this.words = words;
    request = Commands.parse(words);
  }

  public static void main(String[] words) {
    int status;
    try {
      status =
          run(
              SparkSession.builder().appName("Bayes Nodes")::getOrCreate,
              words,
              System.out,
              System.err);
    } finally {
      SparkSession.getDefaultSession()
          .foreach(
              spark -> {
                spark.stop();
                return spark;
              });
    }
    // YARN takes any exit of the driver for a failure.
    if (status != 0) {
      System.exit(status);
    }
  }

  /** Runs one command, and gives its exit code. The flags are checked before Spark starts. */
  static int run(Supplier<SparkSession> spark, String[] words, PrintStream out, PrintStream err) {
    String help = Request.help(words);
    if (help != null) {
      out.print(help);
      return 0;
    }
    int refusal = MISUSED;
    try {
      Commands.parse(words);
      refusal = REFUSED;
      SupportedSpark.require();
      SparkSession session = spark.get();
      // A group column may be called "model" or "exposure", beside our own of those names.
      session.conf().set("spark.sql.caseSensitive", true);
      SparkJob job = new SparkJob(session, words);
      Refusals.unwrapped(() -> job.run(warning -> err.println("Warning: " + warning)))
          .forEach(out::println);
      return 0;

    } catch (InputException e) {
      err.println("Error: " + e.getMessage());
      return refusal;
    }
  }

  private List<String> run(Consumer<String> warnings) {
    try {
      Input data = new Input(spark, request.data());
      try (OutputFolder folder = new OutputFolder(spark, request.out(), data.isParquet())) {
        (request.work() instanceof Request.Learn ? learn(data, folder) : predict(data, folder))
            .forEach(warnings);
        return folder.publish();
      }
    } catch (IOException e) {
      throw new InputException("Cannot read or write a file: " + e.getMessage(), e);
    }
  }

  private List<String> learn(Input data, OutputFolder folder) throws IOException {
    folder.protect(data, OutputFolder.POSTERIOR, OutputFolder.BEFORE, COEFFICIENTS);
    String previous = request.posterior();
    Source stored = previous == null ? null : posterior(new Input(spark, previous));
    boolean guarded = !((Request.Learn) request.work()).replaces();
    if (guarded && previous != null) {
      refuseEmptied(new Path(previous));
    }
    try (Learned learned = DistributedLearner.run(words, data(data), stored)) {
      folder.write(OutputFolder.POSTERIOR, learned.posterior());
      if (learned.hasCoefficients()) {
        folder.write(COEFFICIENTS, learned.coefficients());
      }
      if (guarded) {
        refuseLoss(folder.target(OutputFolder.POSTERIOR), learned);
      }
      return learned.warnings();
    }
  }

  private void refuseEmptied(Path previous) throws IOException {
    Path copy = OutputFolder.copyOf(previous);
    if (copy != null && runsIn(previous) == 0) {
      HistoryGuard.refuseEmptied(previous.toString(), copy.toString(), runsIn(copy));
    }
  }

  /** The history of a posterior that was emptied is in its copy. */
  private void refuseLoss(Path target, Learned successor) throws IOException {
    if (Input.exists(spark, target)) {
      int runs = runsIn(target);
      Path old = runs > 0 ? target : Objects.requireNonNull(OutputFolder.copyOf(target));
      HistoryGuard.refuseLoss(
          old.toString(),
          runs > 0 ? runs : runsIn(old),
          runsIn(() -> new FrameSource(successor.posterior())));
    }
  }

  private int runsIn(Path posterior) throws IOException {
    return !Input.exists(spark, posterior) ? 0 : runsIn(() -> ownPosterior(posterior));
  }

  private Source ownPosterior(Path posterior) {
    try {
      return new Input(spark, posterior.toString()).source(HistoryGuard::open);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int runsIn(Supplier<Source> posterior) {
    return HistoryGuard.runsIn(
        () ->
            Refusals.unwrapped(
                () -> {
                  Source source = posterior.get();
                  return Head.of(source).table(source.origins());
                }));
  }

  private List<String> predict(Input data, OutputFolder folder) throws IOException {
    Input posterior = new Input(spark, Objects.requireNonNull(request.posterior()));
    folder.protect(data, PREDICTIONS);
    folder.protect(posterior, PREDICTIONS);
    Predicted predicted =
        DistributedPredictor.run(words, posterior(posterior), data(data), warning -> {});
    folder.writeParts(PREDICTIONS, predicted.rows());
    return predicted.warnings();
  }

  private Source data(Input input) throws IOException {
    if (input.isParquet()) {
      Commands.refuse(request.dataFlags(), "to CSV, and the data are Parquet");
    }
    String[] sent = words;
    return input.source(
        (file, name, warn) -> Commands.parse(sent).work().inputs().openData(file, name, warn));
  }

  private Source posterior(Input input) throws IOException {
    if (input.isParquet()) {
      Commands.refuse(request.posteriorFlags(), "to CSV, and the posterior is Parquet");
    }
    String[] sent = words;
    return input.source(
        (file, name, warn) -> Commands.parse(sent).work().inputs().openPosterior(file, name, warn));
  }
}
