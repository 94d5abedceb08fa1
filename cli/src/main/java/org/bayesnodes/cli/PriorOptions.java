package org.bayesnodes.cli;

import org.bayesnodes.base.value.Range;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that state the prior of a rate or of a share alike. */
abstract class PriorOptions {
  enum Kind {
    AUTOMATIC,
    JEFFREYS,
    LEARNED
  }

  @Option(
      names = "--prior",
      paramLabel = "KIND",
      description =
          "automatic (default: learned from five groups up, else jeffreys), jeffreys or learned.")
  Kind kind = Kind.AUTOMATIC;

  @Option(
      names = "--prior-mean",
      paramLabel = "M",
      description = "The prior's mean, with --prior-sd.")
  double mean;

  @Option(names = "--prior-sd", paramLabel = "S", description = "Its standard deviation.")
  double sd;

  @Option(
      names = "--prior-interval",
      paramLabel = "A:B",
      description = "95%% sure that the rate or share is between A and B.")
  @Nullable Range interval;

  /** Refuses two ways to state the prior, of which this flag is the model's own. */
  static void requireOneWay(Flags flags, String own) {
    flags.atMostOne("--prior", own, "--prior-mean", "--prior-interval");
    flags.need("--prior-mean", "--prior-sd");
    flags.need("--prior-sd", "--prior-mean");
  }
}
