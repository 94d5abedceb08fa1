package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.totals.PredictiveTotals;
import org.bayesnodes.operation.totals.TotalsSettings;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Predictive Totals. */
@Command(
    name = "totals",
    header = "Forecast the sums of rows, with intervals.",
    description = "Writes totals.csv and plot.png.")
final class TotalsCommand extends Operation {
  @Parameters(index = "0", paramLabel = "POSTERIOR", description = "A posterior of any kind.")
  Path posteriorFile = Path.of("");

  @Parameters(index = "1", paramLabel = "DATA", description = "The rows to sum.")
  Path file = Path.of("");

  @Option(
      names = "--by",
      paramLabel = "C",
      description =
          "A column whose values each get a total. Repeat it for several. Default: one total of all rows.")
  List<String> by = new ArrayList<>();

  @Option(
      names = "--multiply-by",
      paramLabel = "C",
      description = "A column by which each row's value is multiplied, such as a price.")
  @Nullable String multiplier;

  @Option(
      names = "--observed",
      paramLabel = "C",
      description = "A column of observed values, whose totals are compared with the forecasts.")
  @Nullable String observed;

  @Option(
      names = "--quantile",
      paramLabel = "P",
      description = "Add the total that is not exceeded with this probability, such as 0.95.")
  @Nullable Double quantile;

  @Mixin QueryOptions query = new QueryOptions();
  @Mixin PictureOptions picture = new RankingPictureOptions();
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  void execute(Flags flags, Job job) {
    flags.onlyIf(observed == null, "without --observed", "--group-order");
    TotalsSettings settings =
        new TotalsSettings(
            by, multiplier, observed, quantile, query.size(flags), level, query.missing);
    PictureSettings drawing = picture.settings(flags);
    CsvTable posterior = job.posterior(posteriorFile, posteriorFormat.format());
    List<String> named = new ArrayList<>(by);
    named.addAll(query.columns(multiplier, observed));
    CsvTable data = job.data(file, dataFormat.format(), named);
    PredictiveTotals totals =
        new PredictiveTotals(settings, PosteriorLayout.read(posterior), data.schema());
    Sink rows = job.table("totals.csv", totals.schema(), totals.schema().names());
    job.picture(totals.run(posterior, data, rows, job.monitor()), drawing);
  }
}
