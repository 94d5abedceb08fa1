package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.List;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.counts.CountSettings;
import org.bayesnodes.counts.GammaPoissonUpdate;
import org.bayesnodes.plot.PictureSettings;
import org.bayesnodes.table.Sink;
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
      required = true,
      paramLabel = "C",
      description = "The column of counts. Required.")
  String count = "";

  @Option(
      names = "--exposure",
      paramLabel = "C",
      description = "The column of time at risk, or other exposure. Default: 1 a row.")
  @Nullable String exposure;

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

  @Mixin LearningOptions learning = new LearningOptions();
  @Mixin RatePriorOptions prior = new RatePriorOptions();
  @Mixin PictureOptions picture = new PictureOptions();
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  void execute(Flags flags, Job job) {
    flags.need("--time", "--half-life");
    CountSettings settings =
        new CountSettings(
            count,
            exposure,
            prior.prior(flags),
            threshold,
            halfLife,
            learning.settings(flags, level));
    PictureSettings drawing = picture.settings(flags);
    CsvTable data =
        job.data(file, dataFormat.format(), learning.groupsAnd(count, exposure, learning.time));
    CsvTable previous = learning.previous(job, posteriorFormat);
    GammaPoissonUpdate update =
        new GammaPoissonUpdate(
            settings, data.schema(), previous == null ? null : previous.schema());
    if (halfLife != null && learning.time != null) {
      data.refuseCompactDates(learning.time);
    }
    List<String> shown =
        learning.groupsAnd(
            "Mean", "Lower", "Upper", "Variance", "Alpha", "Beta", "P(Above Threshold)");
    Sink posterior = job.table(Job.POSTERIOR, update.posteriorSchema(), shown);
    job.picture(update.run(data, previous, posterior, job.monitor()), drawing);
  }
}
