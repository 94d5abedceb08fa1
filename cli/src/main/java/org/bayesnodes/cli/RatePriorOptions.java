package org.bayesnodes.cli;

import org.bayesnodes.counts.RatePrior;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that state the prior of a rate. */
final class RatePriorOptions {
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
      names = "--prior-shape",
      paramLabel = "A",
      description = "A Gamma prior's shape, with --prior-rate or --prior-scale.")
  double shape;

  @Option(names = "--prior-rate", paramLabel = "B", description = "Its rate: the mean is A / B.")
  double rate;

  @Option(names = "--prior-scale", paramLabel = "S", description = "Its scale: the mean is A * S.")
  double scale;

  @Option(
      names = "--prior-mean",
      paramLabel = "M",
      description = "A Gamma prior's mean, with --prior-sd.")
  double mean;

  @Option(names = "--prior-sd", paramLabel = "S", description = "Its standard deviation.")
  double sd;

  @Option(
      names = "--prior-interval",
      paramLabel = "A:B",
      description = "95%% sure that the rate is between A and B.")
  @Nullable Range interval;

  RatePrior prior(Flags flags) {
    flags.atMostOne("--prior", "--prior-shape", "--prior-mean", "--prior-interval");
    flags.atMostOne("--prior-rate", "--prior-scale");
    flags.need("--prior-shape", "--prior-rate", "--prior-scale");
    flags.need("--prior-mean", "--prior-sd");
    flags.need("--prior-sd", "--prior-mean");
    if (flags.has("--prior-rate")) {
      return new RatePrior.Given(shape, rate);
    }
    if (flags.has("--prior-scale")) {
      return RatePrior.Given.ofScale(shape, scale);
    }
    flags.onlyIf(false, "with --prior-rate or --prior-scale", "--prior-shape");
    if (flags.has("--prior-mean")) {
      return RatePrior.Given.ofMoments(mean, sd);
    }
    if (interval != null) {
      return RatePrior.Given.ofInterval(interval.from(), interval.to());
    }
    return switch (kind) {
      case AUTOMATIC -> new RatePrior.Automatic();
      case JEFFREYS -> new RatePrior.Jeffreys();
      case LEARNED -> new RatePrior.Learned();
    };
  }
}
