package org.bayesnodes.cli;

import org.bayesnodes.engine.conjugate.PriorChoice;
import org.bayesnodes.model.shares.SharePriors;
import picocli.CommandLine.Option;

/** The flags that state the prior of a share. */
final class SharePriorOptions extends PriorOptions {
  @Option(
      names = "--prior-alpha",
      paramLabel = "A",
      description = "A Beta prior that counts as A successes, with --prior-beta.")
  double alpha;

  @Option(names = "--prior-beta", paramLabel = "B", description = "And as B failures.")
  double beta;

  PriorChoice prior(Flags flags) {
    requireOneWay(flags, "--prior-alpha");
    flags.need("--prior-alpha", "--prior-beta");
    flags.need("--prior-beta", "--prior-alpha");
    if (flags.has("--prior-alpha")) {
      return SharePriors.of(alpha, beta);
    }
    if (flags.has("--prior-mean")) {
      return SharePriors.ofMoments(mean, sd);
    }
    if (interval != null) {
      return SharePriors.ofInterval(interval.from(), interval.to());
    }
    return switch (kind) {
      case AUTOMATIC -> new PriorChoice.Automatic();
      case JEFFREYS -> new PriorChoice.Jeffreys();
      case LEARNED -> new PriorChoice.Learned();
    };
  }
}
