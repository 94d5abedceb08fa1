package org.bayesnodes.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The half-life, which every learner has. */
final class HalfLifeOption {
  @Option(
      names = "--half-life",
      paramLabel = "H",
      description = "The age at which a row counts half, in the units of --time or in days.")
  @Nullable Double length;
}
