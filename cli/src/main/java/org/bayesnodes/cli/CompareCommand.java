package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.List;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.compare.Against;
import org.bayesnodes.operation.compare.Better;
import org.bayesnodes.operation.compare.CompareGroups;
import org.bayesnodes.operation.compare.CompareSettings;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.PictureSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compare Groups. */
@Command(
    name = "compare",
    header = "Compare groups' rates, shares or means, and find the best.",
    description = "Writes comparison.csv and plot.png.")
final class CompareCommand extends Operation {
  @Parameters(
      paramLabel = "POSTERIOR",
      description = "A posterior of rates, shares or means, with groups.")
  Path file = Path.of("");

  @Option(
      names = "--by",
      paramLabel = "C",
      description =
          "The group column whose values are compared, within the other group columns. Default: the last.")
  @Nullable String by;

  @Option(
      names = "--baseline",
      paramLabel = "VALUE",
      description = "The value that the others are compared with. Default: the first.")
  @Nullable String baseline;

  @Option(
      names = "--against",
      paramLabel = "baseline|average",
      description = "Compare each group with one of them (default), or with the average of all.")
  Against against = CompareSettings.DEFAULT.against();

  @Option(
      names = "--ignore-periods",
      description = "Compare the groups' totals, and not within the periods that they share.")
  boolean ignorePeriods;

  @Option(
      names = "--better",
      paramLabel = "higher|lower",
      description = "Which is best, for P(Best) and Expected Loss. Default: higher.")
  Better better = CompareSettings.DEFAULT.better();

  @Mixin PictureOptions picture = new RankingPictureOptions();
  @Mixin PosteriorFormatOptions posteriorFormat = new PosteriorFormatOptions();

  @Override
  void execute(Flags flags, Job job) {
    flags.onlyIf(against == Against.BASELINE, "without --against average", "--baseline");
    CompareSettings settings =
        new CompareSettings(by, baseline, better, level, against, !ignorePeriods);
    PictureSettings drawing = picture.settings(flags);
    CsvTable posterior = job.posterior(file, posteriorFormat.format());
    PosteriorLayout layout = PosteriorLayout.read(posterior);
    CompareGroups comparison = new CompareGroups(settings, layout);
    List<String> shown =
        comparison.schema().names().stream()
            .filter(name -> !name.startsWith("Difference") || !layout.kind().traits().isDiscrete())
            .toList();
    Sink rows = job.table("comparison.csv", comparison.schema(), shown);
    job.picture(comparison.run(posterior, rows, job.monitor()), drawing);
  }
}
