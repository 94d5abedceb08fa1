package org.bayesnodes.cli;

import java.nio.file.Path;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.invert.InversePrediction;
import org.bayesnodes.operation.invert.InverseSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Inverse Prediction. */
@Command(
    name = "invert",
    header = "Append to each reading the x at which a curve gives it.",
    description = "Writes predictions.csv.")
final class InvertCommand extends Operation {
  @Parameters(
      index = "0",
      paramLabel = "POSTERIOR",
      description = "A regression's posterior, with one predictor.")
  Path posteriorFile = Path.of("");

  @Parameters(index = "1", paramLabel = "DATA", description = "The rows with the readings.")
  Path file = Path.of("");

  @Option(
      names = "--reading",
      paramLabel = "C",
      description = "The column of readings. Default: the fit's y.")
  @Nullable String reading;

  @Option(
      names = "--replicates",
      paramLabel = "C",
      description = "The column that says of how many readings each is the mean. Default: 1 a row.")
  @Nullable String replicates;

  @Mixin QueryOptions query = new QueryOptions();
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  void execute(Flags flags, Job job) {
    InverseSettings settings =
        new InverseSettings(reading, replicates, query.size(flags), level, query.missing);
    CsvTable posterior = job.posterior(posteriorFile, posteriorFormat.format());
    CsvTable data = job.data(file, dataFormat.format(), query.columns(reading, replicates));
    InversePrediction inverse =
        new InversePrediction(settings, PosteriorLayout.read(posterior), data.schema());
    Schema appended = inverse.appendedSchema();
    Sink rows = job.appended("predictions.csv", data, appended, appended.names());
    inverse.run(posterior, data, rows, job.monitor());
  }
}
