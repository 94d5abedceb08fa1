package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gamma-Poisson Update. */
@Command(
    name = "gamma-poisson",
    header = "Estimate event rates from counts.",
    description = "Writes posterior.csv and plot.png.")
final class GammaPoissonCommand extends Operation implements Request.Portable {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Option(
      names = "--count",
      paramLabel = "C",
      description =
          "The column of counts. With --fill-days it may be left out: a row is one event.")
  @Nullable String count;

  @Mixin ExposureOption exposure = new ExposureOption();

  @Mixin FillDaysOption filling = new FillDaysOption();

  @Mixin RatePriorOptions prior = new RatePriorOptions();
  @Mixin ConjugateOptions shared = new ConjugateOptions();

  @Override
  public Request.Learn work(Flags flags) {
    boolean fillDays = filling.isGiven(flags);
    if (count == null && !fillDays) {
      throw flags.misuse(
          "--count is required, unless each row is one event and --fill-days is given.");
    }
    Learner<?> learner =
        GammaPoisson.learner(
            new CountSettings(
                count,
                exposure.column,
                prior.prior(flags),
                shared.threshold,
                shared.dispersion,
                fillDays));
    return shared.work(learner, level, flags);
  }

  @Override
  void execute(Flags flags, Job job) {
    shared.learn(work(flags), file, flags, job);
  }
}
