package org.bayesnodes.model;

import org.jspecify.annotations.Nullable;

/** A model as a stored posterior has it: each group's rows hold all that its fit needs. */
public interface Forecaster<S> extends Storage<S> {
  /** Several threads may call this. */
  Outcome fit(S summary);

  /** The fit for a group that the posterior lacks, given any of its groups; null for none. */
  default @Nullable Fit unseen(S any) {
    return null;
  }
}
