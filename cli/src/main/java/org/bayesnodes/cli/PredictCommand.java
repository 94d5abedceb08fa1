package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.List;
import org.bayesnodes.base.value.Names;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.Predictor;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.bayesnodes.operation.predict.SizeChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Bayesian Predictor. */
@Command(
    name = "predict",
    header = "Append predictions and their intervals to rows.",
    description = "Writes predictions.csv.")
final class PredictCommand extends Operation implements Request.Portable {
  /** The columns that the summary leaves to the file. */
  private static final List<String> UNSHOWN =
      List.of("Prediction SD", "Curve Lower", "Curve Upper", "Log Density");

  @Parameters(index = "0", paramLabel = "POSTERIOR", description = "A posterior of any kind.")
  Path posteriorFile = Path.of("");

  @Parameters(index = "1", paramLabel = "DATA", description = "The rows to predict.")
  Path file = Path.of("");

  @Option(
      names = "--observed",
      paramLabel = "C",
      description = "A column of observed values to score.")
  @Nullable String observed;

  @Option(
      names = "--quantile",
      paramLabel = "P",
      description = "Adds this quantile, such as a service level of 0.95.")
  @Nullable Double quantile;

  @Option(names = "--prefix", paramLabel = "TEXT", description = "Starts each new column's name.")
  String prefix = "";

  @Option(
      names = "--contributions",
      description = "Adds what each predictor contributes to the prediction.")
  boolean contributions;

  @Mixin QueryOptions query = new QueryOptions();
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  public Request.Predict work(Flags flags) {
    SizeChoice size = query.size(flags);
    return new Request.Predict(
        new PredictorSettings(
            size.exposure(),
            size.weight(),
            observed,
            quantile,
            level,
            query.missing,
            prefix,
            /* flagsOutside= */ true,
            contributions),
        new CsvInputs(dataFormat.format(), posteriorFormat.format(), query.columns(observed)));
  }

  @Override
  void execute(Flags flags, Job job) {
    Request.Predict work = work(flags);
    CsvTable posterior = job.posterior(posteriorFile, work.inputs().posterior());
    CsvTable data = job.data(file, work.inputs().data(), work.inputs().named());
    Predictor predictor =
        new Predictor(work.settings(), PosteriorLayout.read(posterior), data.schema());
    Schema appended = predictor.appendedSchema();
    List<String> shown =
        appended.names().stream()
            .filter(
                name ->
                    !UNSHOWN.contains(
                        Names.withoutSuffix(name).substring(work.settings().prefix().length())))
            .toList();
    Sink rows = job.appended("predictions.csv", data, appended, shown);
    predictor.run(posterior, data, rows, job.monitor());
  }
}
