package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.model.shares.BetaBinomialModel;
import org.bayesnodes.model.shares.ShareSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Beta-Binomial Update. */
@Command(
    name = "beta-binomial",
    header = "Estimate shares, such as conversion rates, from successes and trials.",
    description = "Writes posterior.csv and plot.png.")
final class BetaBinomialCommand extends Operation implements Request.Portable {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Mixin OutcomeOptions outcome = new OutcomeOptions();
  @Mixin SharePriorOptions prior = new SharePriorOptions();
  @Mixin ConjugateOptions shared = new ConjugateOptions();

  @Override
  public Request.Learn work(Flags flags) {
    outcome.check(flags);
    ShareSettings settings =
        new ShareSettings(
            outcome.successes,
            outcome.trials,
            outcome.success,
            prior.prior(flags),
            shared.threshold,
            shared.dispersion);
    return shared.work(BetaBinomialModel.learner(settings), level, flags);
  }

  @Override
  void execute(Flags flags, Job job) {
    shared.learn(work(flags), file, flags, job);
  }
}
