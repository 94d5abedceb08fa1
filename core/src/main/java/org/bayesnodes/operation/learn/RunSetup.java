package org.bayesnodes.operation.learn;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.group.OutcomeWords;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.HalfLife;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.Repeats;
import org.bayesnodes.data.time.Timeline;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.posterior.Provenance;
import org.jspecify.annotations.Nullable;

/**
 * What is settled before a learner reads its rows.
 *
 * @param continues whether a previous posterior was given, even an empty one
 * @param layout that posterior's, if it has a history
 * @param spellsDates whether the first cells of the time column are dates, perhaps as 20260331
 */
record RunSetup<S>(
    Learner<S> learner,
    LearnerSettings settings,
    LearnerColumns columns,
    boolean continues,
    @Nullable PosteriorLayout layout,
    boolean spellsDates) {
  /** Null without a time column. */
  @Nullable Timeline timeline() {
    return settings.time() == null
        ? null
        : new Timeline(settings.time(), columns.timeType, readsDates());
  }

  /** Whether a time such as 20260331 is a date. A history with times keeps their kind. */
  boolean readsDates() {
    return layout == null ? spellsDates : layout.hasDatedTimes().orElse(spellsDates);
  }

  @Nullable HalfLife halfLife() {
    Double length = settings.halfLife();
    return length == null ? null : new HalfLife(length);
  }

  Summariser<S> summariser() {
    return learner.summariser(continues, settings.halfLife() != null);
  }

  /** How the rows wait for passes. A day that is filled in has no position in the table. */
  BatchColumns batchColumns() {
    return new BatchColumns(
        learner.recipe().variables(), settings.time() != null, days() != EmptyDays.FILLED);
  }

  EmptyDays days() {
    return settings.fillDays() ? EmptyDays.FILLED : learner.days();
  }

  boolean isCurve() {
    return learner.recipe().kind().traits().hasPredictors();
  }

  /** Holds a whole run's rows against its history, and warns or refuses. */
  void judge(RunFacts facts, Monitor monitor) {
    FilledDays.reportMissedNights(facts, monitor);
    boolean numbers = facts.newest != null && facts.newest.clock() == Moment.Clock.NUMBER;
    if (spellsDates && numbers && (halfLife() != null || days() == EmptyDays.FILLED)) {
      monitor.warn(
          "The times look like dates, but the previous posterior has taken them as plain numbers, so the distances between them are not days. To count in days, fit all the data again.");
    }
    if (repeats(facts) && settings.repeatedBatch() == Repeats.FAIL) {
      throw new InputException(
          "The previous posterior has already counted these very rows, so they would count twice. Feed new rows, or choose to skip or accept rows that were counted before (--repeats).");
    }
    if (skips(facts)) {
      monitor.warn("Skipped all rows, since the previous posterior had already counted them.");
    }
  }

  private boolean repeats(RunFacts facts) {
    return settings.time() == null && facts.isRepeat();
  }

  /** Whether all the observations are left out, as a batch that was counted before. */
  boolean skips(RunFacts facts) {
    return repeats(facts) && settings.repeatedBatch() == Repeats.SKIP;
  }

  Provenance provenance(RunFacts facts) {
    Coverage coverage = facts.coverage();
    OutcomeWords stored = OutcomeWords.of(layout == null ? null : layout.recipe());
    return new Provenance(
        stored.plus(facts.words).in(learner.recipe()),
        columns.groups.names(),
        settings.time() == null ? null : settings.time().column(),
        settings.halfLife(),
        facts.longestStep,
        skips(facts) ? facts.storedBatches() : facts.batches(settings.time() != null),
        // A curve's zeros are rows, so a gap that it has filled in cannot be judged again.
        isCurve() ? new Coverage(coverage.known(), coverage.daysWithRows()) : coverage);
  }
}
