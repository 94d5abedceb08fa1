package org.bayesnodes.contract;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A model as a stored posterior has it. A group's single row holds all that its fit needs. */
public interface Forecaster<S> extends Storage<S> {
  /** Several threads may call this. */
  Outcome fit(S summary);

  /** Null where the groups share nothing that a merge of rows would change. */
  default @Nullable Pooling<S> pooling() {
    return null;
  }

  /** Learns what the groups share, such as a prior. It needs all the {@link #stored} columns. */
  @FunctionalInterface
  interface Pooling<S> {
    /** Gives what turns each summary into the one that a learner would have stored. */
    UnaryOperator<S> learn(Population<S> groups);
  }

  /** The fit for a group that the posterior lacks, given any of its groups; null for none. */
  default @Nullable Fit unseen(S any) {
    return null;
  }
}
