package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.conjugate.DispersionChoice;
import org.bayesnodes.counts.CountSettings;
import org.bayesnodes.counts.GammaPoisson;
import org.bayesnodes.learning.LearnerSettings;
import org.bayesnodes.model.Learner;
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
final class GammaPoissonCommand extends Operation {
  @Parameters(paramLabel = "DATA", description = "A CSV file of observations.")
  Path file = Path.of("");

  @Option(
      names = "--count",
      paramLabel = "C",
      description =
          "The column of counts. With --fill-days it may be left out: a row is one event.")
  @Nullable String count;

  @Mixin ExposureOption exposure = new ExposureOption();

  @Option(
      names = "--threshold",
      paramLabel = "RATE",
      description = "Adds the probability that the rate is above this.")
  @Nullable Double threshold;

  @Option(
      names = "--half-life",
      paramLabel = "H",
      description = "The age at which a row counts half, in the units of --time or in days.")
  @Nullable Double halfLife;

  @Option(
      names = "--dispersion",
      paramLabel = "KIND",
      description =
          "automatic (default) widens intervals where counts vary more than Poisson counts; none never does.")
  DispersionChoice dispersion = DispersionChoice.DEFAULT;

  @Option(
      names = "--fill-days",
      description = "Count a day without a row as 0, over all the days that --time spans.")
  boolean fillDays;

  @Mixin RatePriorOptions prior = new RatePriorOptions();
  @Mixin LearningOptions learning = new LearningOptions(new RankingPictureOptions());

  @Override
  void execute(Flags flags, Job job) {
    flags.need("--time", "--fill-days");
    if (count == null && !fillDays) {
      throw flags.misuse(
          "--count is required, unless each row is one event and --fill-days is given.");
    }
    LearnerSettings settings = learning.settings(flags, level, halfLife);
    Learner<?> learner =
        GammaPoisson.learner(
            new CountSettings(
                count, exposure.column, prior.prior(flags), threshold, dispersion, fillDays));
    learning.learn(
        learner,
        settings,
        file,
        flags,
        job,
        "Mean",
        "Lower",
        "Upper",
        "Events",
        "Exposure",
        "Dispersion Used",
        "P(Above Threshold)");
  }
}
