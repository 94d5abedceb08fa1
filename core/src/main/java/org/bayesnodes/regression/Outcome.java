package org.bayesnodes.regression;

import org.bayesnodes.posterior.Findings;
import org.jspecify.annotations.Nullable;

/** What comes of fitting a group: a {@link Fit}, or the reason why there is none. */
sealed interface Outcome permits Fit, Outcome.Failure {
  /** Notes what there is to say about the group, and gives its curve, if it has one. */
  @Nullable Curve report(int group, Findings findings);

  /** The reason continues "No estimate for group 'A': ". */
  record Failure(String reason) implements Outcome {
    @Override
    public @Nullable Curve report(int group, Findings findings) {
      findings.failure(group, reason);
      return null;
    }
  }
}
