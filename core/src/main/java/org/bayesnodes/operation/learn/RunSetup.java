package org.bayesnodes.operation.learn;

import org.bayesnodes.contract.Learner;
import org.bayesnodes.data.time.Timeline;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.posterior.Provenance;
import org.jspecify.annotations.Nullable;

/**
 * What is settled before a learner reads its rows.
 *
 * @param continues whether a previous posterior was given, even an empty one
 * @param layout that posterior's, if it has a history
 */
record RunSetup<S>(
    Learner<S> learner,
    LearnerSettings settings,
    LearnerColumns columns,
    boolean continues,
    @Nullable PosteriorLayout layout) {
  /** Null without a time column. */
  @Nullable Timeline timeline() {
    return settings.time() == null ? null : new Timeline(settings.time(), columns.timeType);
  }

  Provenance provenance(RunFacts facts) {
    return new Provenance(
        learner.recipe(),
        columns.groups.names(),
        settings.time() == null ? null : settings.time().column(),
        settings.halfLife(),
        facts.longestStep,
        facts.batch(),
        facts.span.first());
  }
}
