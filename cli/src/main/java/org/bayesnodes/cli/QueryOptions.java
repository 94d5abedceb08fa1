package org.bayesnodes.cli;

import java.util.List;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.operation.predict.SizeChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for rows that are put to a posterior. */
final class QueryOptions {
  @Option(
      names = {"--exposure", "--trials"},
      paramLabel = "C",
      description =
          "Counts: the column of exposures or trials. Default: the fit's own, or else 1 a row.")
  @Nullable String exposure;

  @Option(
      names = "--weight",
      paramLabel = "C",
      description = "Regression: the column of weights. Default: the fit's own, or else 1 a row.")
  @Nullable String weight;

  @Option(
      names = "--missing",
      paramLabel = "ACTION",
      description =
          "For rows with a missing input: keep (default), skip or fail. Keep predicts rows that lack only predictors, where the model can. Skipped rows get no result.")
  MissingValues missing = MissingValues.DEFAULT;

  SizeChoice size(Flags flags) {
    flags.atMostOne("--exposure", "--weight");
    return new SizeChoice(exposure, weight);
  }

  /** The columns that the user has named, with these further ones. */
  List<String> columns(@Nullable String... more) {
    return Operation.given(Operation.given(List.of(), exposure, weight), more);
  }
}
