package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Beta-Binomial Update. */
@Command(
    name = "beta-binomial",
    header = "Estimate shares, such as conversion rates, from successes and trials.",
    description = "Writes posterior.csv and plot.png.")
final class BetaBinomialCommand extends Operation implements Request.Portable {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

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

  @Mixin SharePriorOptions prior = new SharePriorOptions();
  @Mixin ConjugateOptions shared = new ConjugateOptions();

  @Override
  public Request.Learn work(Flags flags) {
    flags.atMostOne("--trials", "--success");
    ShareSettings settings =
        new ShareSettings(
            successes, trials, success, prior.prior(flags), shared.threshold, shared.dispersion);
    return shared.work(BetaBinomialModel.learner(settings), level, flags);
  }

  @Override
  void execute(Flags flags, Job job) {
    shared.learn(work(flags), file, flags, job);
  }
}
