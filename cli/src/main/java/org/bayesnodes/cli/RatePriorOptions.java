package org.bayesnodes.cli;

import org.bayesnodes.model.counts.RatePrior;
import picocli.CommandLine.Option;

/** The flags that state the prior of a rate. */
final class RatePriorOptions extends PriorOptions {
  @Option(
      names = "--prior-shape",
      paramLabel = "A",
      description = "A Gamma prior's shape, with --prior-rate or --prior-scale.")
  double shape;

  @Option(names = "--prior-rate", paramLabel = "B", description = "Its rate: the mean is A / B.")
  double rate;

  @Option(names = "--prior-scale", paramLabel = "S", description = "Its scale: the mean is A * S.")
  double scale;

  RatePrior prior(Flags flags) {
    requireOneWay(flags, "--prior-shape");
    flags.atMostOne("--prior-rate", "--prior-scale");
    flags.need("--prior-shape", "--prior-rate", "--prior-scale");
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
