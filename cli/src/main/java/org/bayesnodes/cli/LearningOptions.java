package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.posterior.Learning;
import org.bayesnodes.posterior.Repeats;
import org.bayesnodes.table.MissingValues;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that both learners have. */
final class LearningOptions {
  @Option(
      names = "--group",
      paramLabel = "C",
      description = "A column whose values make a group. May be repeated.")
  List<String> groups = new ArrayList<>();

  @Option(
      names = "--previous",
      paramLabel = "POSTERIOR",
      description = "A posterior to continue. An empty file means none.")
  @Nullable Path previous;

  @Option(
      names = "--time",
      paramLabel = "C",
      description = "A column of numbers or dates that guards against counting rows twice.")
  @Nullable String time;

  @Option(
      names = "--repeats",
      paramLabel = "ACTION",
      description =
          "For rows no later than their group's Last Time: refuse (default), skip or accept.")
  Repeats repeats = Learning.DEFAULT.repeats();

  @Option(
      names = "--missing",
      paramLabel = "ACTION",
      description = "For rows with a missing value: skip (default) or fail.")
  MissingValues missing = Learning.DEFAULT.missing();

  Learning settings(Flags flags, double level) {
    flags.need("--time", "--repeats");
    PosteriorFormatOptions.need(flags, "--previous");
    return new Learning(groups, time, repeats, missing, level);
  }

  @Nullable CsvTable previous(Job job, PosteriorFormatOptions file) {
    return previous == null ? null : job.previous(previous, file.format());
  }

  /** The group columns, and then these. */
  List<String> groupsAnd(@Nullable String... more) {
    return Operation.given(groups, more);
  }
}
