package org.bayesnodes.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The columns of successes and trials, or of single outcomes. */
final class OutcomeOptions {
  @Option(
      names = "--successes",
      required = true,
      paramLabel = "C",
      description = "The column that counts them, or that holds each row's outcome. Required.")
  String successes = "";

  @Option(
      names = "--trials",
      paramLabel = "C",
      description = "The column of trials. Default: 1 a row.")
  @Nullable String trials;

  @Option(
      names = "--success",
      paramLabel = "VALUE",
      description =
          "Without --trials: the outcome that counts. Default: a word such as yes, true or 1.")
  @Nullable String success;

  void check(Flags flags) {
    flags.atMostOne("--trials", "--success");
  }
}
