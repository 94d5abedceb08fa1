package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.List;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.operation.grid.GridSettings;
import org.bayesnodes.operation.grid.PredictiveGrid;
import org.bayesnodes.operation.grid.XRange;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Palette;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Predictive Grid. */
@Command(
    name = "grid",
    header = "Tabulate and draw what a posterior predicts.",
    description = "Writes grid.csv, bands.csv and plot.png.")
final class GridCommand extends Operation {
  @Parameters(paramLabel = "POSTERIOR", description = "A posterior of any kind.")
  Path file = Path.of("");

  @Option(names = "--data", paramLabel = "DATA", description = "Observations to draw on top.")
  @Nullable Path data;

  @Option(
      names = "--x-range",
      paramLabel = "A:B",
      converter = Converters.NumbersOrDates.class,
      description = "The range of the predictor, in numbers or dates, or of the exposure.")
  @Nullable XRange x;

  @Option(
      names = "--ahead",
      paramLabel = "N",
      description = "A series: forecast its next N steps, for each group from its own end.")
  @Nullable Integer ahead;

  @Option(
      names = "--y-range",
      paramLabel = "A:B",
      description = "The range of the target, or of the count.")
  @Nullable Range y;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "The points in each range, both ends included. Default: ${DEFAULT-VALUE}.")
  int steps = GridSettings.DEFAULT_STEPS;

  @Option(names = "--x-steps", paramLabel = "N", description = "The points in the x range alone.")
  @Nullable Integer xSteps;

  @Option(
      names = "--y-steps",
      paramLabel = "N",
      description = "Regression: the points in the y range alone.")
  @Nullable Integer ySteps;

  @Option(
      names = "--predictor",
      paramLabel = "C",
      description =
          "Regression: the predictor that varies. Default: the first, or with --ahead the date.")
  @Nullable String predictor;

  @Option(
      names = "--weight",
      paramLabel = "W",
      description =
          "Regression: the new observation's weight or exposure. Default: the fitted rows' mean.")
  double weight = GridSettings.DEFAULT.weight();

  @Option(names = "--count", paramLabel = "C", description = "Counts: DATA's column of counts.")
  @Nullable String count;

  @Option(
      names = {"--exposure", "--trials"},
      paramLabel = "C",
      description =
          "Counts: DATA's column of exposures or trials. Default: the fit's own, or else 1 a row.")
  @Nullable String exposure;

  @Option(
      names = "--palette",
      paramLabel = "NAME",
      description = "The heat map's colours: viridis (default), cool-warm or heat.")
  Palette palette = PictureSettings.DEFAULT.palette();

  @Option(
      names = "--no-lines",
      description = "Leave the mean and the interval out of the heat map.")
  boolean noLines;

  @Mixin PictureOptions picture = new PictureOptions();
  @Mixin DataFormatOptions dataFormat = new DataFormatOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  void execute(Flags flags, Job job) {
    flags.atMostOne("--steps", "--x-steps");
    flags.atMostOne("--steps", "--y-steps");
    if (ahead != null) {
      Require.between("number of steps ahead", ahead, 1, GridSettings.STEP_LIMIT);
    }
    flags.onlyIf(
        ahead == null, "without --ahead", "--x-range", "--x-steps", "--palette", "--no-lines");
    flags.need("--data", "--count", "--exposure");
    DataFormatOptions.need(flags, "--data");
    GridSettings settings =
        new GridSettings(
            x == null ? null : x.range(),
            y,
            xSteps == null ? steps : xSteps,
            ySteps == null ? steps : ySteps,
            predictor,
            weight,
            count,
            exposure,
            level,
            x != null && x.dates(),
            /* namesPredictor= */ true,
            ahead == null ? 0 : ahead);
    PictureSettings drawing = picture.settings(flags, palette, !noLines);
    CsvTable posterior = job.posterior(file, posteriorFormat.format());
    PosteriorLayout layout = PosteriorLayout.read(posterior);
    checkApplicable(flags, layout.kind().traits());
    CsvTable observations =
        data == null
            ? null
            : job.data(data, dataFormat.format(), given(List.of(), count, exposure));
    PredictiveGrid grid =
        new PredictiveGrid(settings, layout, observations == null ? null : observations.schema());
    boolean oneExposure = x == null && !layout.kind().traits().hasPredictors();
    job.picture(
        grid.write(
            posterior,
            observations,
            columns -> job.table("grid.csv", columns, List.of()),
            columns -> job.table("bands.csv", columns, oneExposure ? columns.names() : List.of()),
            job.monitor()),
        drawing);
  }

  private void checkApplicable(Flags flags, Traits traits) {
    flags.onlyIf(traits.isDiscrete(), "to a count posterior", "--count", "--exposure");
    flags.onlyIf(!traits.isDiscrete(), "to a regression posterior of measurements", "--y-steps");
    flags.onlyIf(traits.isRegression(), "to a regression posterior", "--predictor", "--weight");
    flags.onlyIf(traits.hasPredictors(), "to a posterior with predictors", "--predictor");
    flags.onlyIf(
        traits.isRegression() || (x != null && x.range().width() > 0),
        "to a regression posterior, or with a range of exposures in --x-range",
        "--steps",
        "--x-steps",
        "--palette",
        "--no-lines");
  }
}
