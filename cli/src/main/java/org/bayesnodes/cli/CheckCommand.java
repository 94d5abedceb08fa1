package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.check.CheckSettings;
import org.bayesnodes.operation.check.PredictiveCheck;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Predictive Check. */
@Command(
    name = "check",
    header = "Tell how well a posterior forecasts rows whose values are known.",
    description = "Writes check.csv and plot.png.")
final class CheckCommand extends Operation {
  @Parameters(index = "0", paramLabel = "POSTERIOR", description = "A posterior of any kind.")
  Path posteriorFile = Path.of("");

  @Parameters(index = "1", paramLabel = "DATA", description = "Rows that it was not learned from.")
  Path file = Path.of("");

  @Option(
      names = "--observed",
      paramLabel = "C",
      description = "The column of observed values. Default: the fit's own.")
  @Nullable String observed;

  @Option(
      names = "--along",
      paramLabel = "C",
      description =
          "The picture's column of times or numbers. Default: the fit's time column, its first predictor, or the rows' order. Without it, a logistic regression's picture shows its calibration.")
  @Nullable String along;

  @Mixin QueryOptions query = new QueryOptions();
  @Mixin PictureOptions picture = new PictureOptions();
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  void execute(Flags flags, Job job) {
    flags.onlyIf(!picture.off, "without --no-plot", "--along");
    CheckSettings settings =
        new CheckSettings(observed, along, query.size(flags), level, query.missing);
    PictureSettings drawing = picture.settings(flags);
    CsvTable posterior = job.posterior(posteriorFile, posteriorFormat.format());
    CsvTable data = job.data(file, dataFormat.format(), query.columns(observed, along));
    PredictiveCheck check =
        new PredictiveCheck(settings, PosteriorLayout.read(posterior), data.schema());
    Sink rows = job.table("check.csv", check.schema(), check.schema().names());
    job.picture(check.run(posterior, data, rows, job.monitor()), drawing);
  }
}
