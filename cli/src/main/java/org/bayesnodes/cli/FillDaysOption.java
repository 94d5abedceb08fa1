package org.bayesnodes.cli;

import picocli.CommandLine.Option;

/** The flag of the learners that count events. */
final class FillDaysOption {
  @Option(
      names = "--fill-days",
      description = "Count a day without a row as 0, over the days that --time spans.")
  private boolean given;

  boolean isGiven(Flags flags) {
    flags.need("--time", "--fill-days");
    return given;
  }
}
