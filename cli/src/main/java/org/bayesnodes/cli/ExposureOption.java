package org.bayesnodes.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The exposure of a learner of counts. */
final class ExposureOption {
  @Option(
      names = "--exposure",
      paramLabel = "C",
      description = "The column of time at risk, or other exposure. Default: 1 a row.")
  @Nullable String column;
}
