package org.bayesnodes.spark;

import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.Request;
import org.bayesnodes.spark.table.FrameSource;
import org.bayesnodes.spark.table.Source;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The learners and the Predictor as calls on DataFrames. They take the command line's commands and
 * flags, without those that concern files and pictures. Bad input or a bad flag throws an {@link
 * InputException}.
 */
public final class BayesNodes {
  private static final Logger LOG = LoggerFactory.getLogger(BayesNodes.class);

  private BayesNodes() {}

  /**
   * Learns each group's posterior.
   *
   * @param command such as {@code "gamma-poisson", "--count", "n", "--group", "site"}
   */
  public static Learned learn(Dataset<Row> data, String... command) {
    return learn(data, null, command);
  }

  /** Continues a previous posterior. */
  public static Learned update(Dataset<Row> previous, Dataset<Row> data, String... command) {
    return learn(data, new FrameSource(previous), command);
  }

  /** Appends predictions to rows. The flags are those of {@code predict}. */
  public static Predicted predict(Dataset<Row> posterior, Dataset<Row> data, String... flags) {
    SupportedSpark.require();
    String[] words =
        words(Stream.concat(Stream.of("predict", "POSTERIOR", "DATA"), Stream.of(flags)));
    return DistributedPredictor.run(
        words, new FrameSource(posterior), new FrameSource(data), LOG::warn);
  }

  private static Learned learn(Dataset<Row> data, @Nullable Source previous, String[] command) {
    SupportedSpark.require();
    if (command.length == 0 || command[0].startsWith("-") || command[0].equals("predict")) {
      throw new InputException("Name a learner's command first, such as gamma-poisson.");
    }
    String[] words =
        words(Stream.concat(Stream.of(command[0], "DATA"), Stream.of(command).skip(1)));
    if (Commands.parse(words).posterior() != null) {
      throw new InputException("--previous names a file. Hand its DataFrame to update instead.");
    }
    if (Commands.parse(words).work() instanceof Request.Learn learn && learn.replaces()) {
      throw new InputException("--replace applies to a file, and these calls write none.");
    }
    Learned learned = DistributedLearner.run(words, new FrameSource(data), previous);
    learned.warnings().forEach(LOG::warn);
    return learned;
  }

  /** The whole command, in which placeholders stand for the files. */
  private static String[] words(Stream<String> given) {
    String[] words = Stream.concat(given, Stream.of("--out", "DIR")).toArray(String[]::new);
    Request request = Commands.parse(words);
    Commands.refuse(request.dataFlags(), "to a CSV file, not to a DataFrame");
    Commands.refuse(request.posteriorFlags(), "to a CSV file, not to a DataFrame");
    return words;
  }
}
