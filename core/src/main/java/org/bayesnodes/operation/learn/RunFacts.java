package org.bayesnodes.operation.learn;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.bayesnodes.data.group.OutcomeWords;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.SeenTimes;
import org.bayesnodes.operation.posterior.Batches;
import org.jspecify.annotations.Nullable;

/** What a learner must know of all groups together before it can finish any of them. */
public final class RunFacts {
  public static final RunFacts NONE =
      new RunFacts(
          null, 0, Set.of(), new BatchStamp(), OutcomeWords.NONE, Set.of(), Set.of(), null);

  final @Nullable Moment newest;
  final double longestStep;
  private final Set<Batches> storedBatches;
  private final BatchStamp stamp;
  final OutcomeWords words;
  private final Set<Coverage> storedDays;

  /** Where days are filled in, those on which this run has rows. */
  private final Set<Long> days;

  /** The times of a split run's parts, until they have been judged. */
  final @Nullable SeenTimes seen;

  RunFacts(
      @Nullable Moment newest,
      double longestStep,
      Set<Batches> storedBatches,
      BatchStamp stamp,
      OutcomeWords words,
      Set<Coverage> storedDays,
      Set<Long> days,
      @Nullable SeenTimes seen) {
    this.newest = newest;
    this.longestStep = longestStep;
    this.storedBatches = storedBatches;
    this.stamp = stamp;
    this.words = words;
    this.storedDays = storedDays;
    this.days = days;
    this.seen = seen;
  }

  /** The facts of two parts of the rows, or of the previous posterior, together. */
  public RunFacts plus(RunFacts other) {
    return new RunFacts(
        other.newest == null ? newest : Moment.latest(newest, other.newest),
        Math.max(longestStep, other.longestStep),
        union(storedBatches, other.storedBatches),
        stamp.plus(other.stamp),
        words.plus(other.words),
        union(storedDays, other.storedDays),
        union(days, other.days),
        seen == null ? other.seen : other.seen == null ? seen : seen.plus(other.seen));
  }

  private static <T> Set<T> union(Set<T> first, Set<T> second) {
    Set<T> all = new HashSet<>(first);
    all.addAll(second);
    return all;
  }

  /** The same facts once their times have been judged, and have shown this longest step. */
  RunFacts judged(double step) {
    return new RunFacts(newest, step, storedBatches, stamp, words, storedDays, days, null);
  }

  /** Whether any observation counted. */
  boolean hasRows() {
    return stamp.hasRows();
  }

  /** Whether the observations are a batch that the previous posterior remembers. */
  boolean isRepeat() {
    Integer own = stamp.stamp();
    return own != null && storedBatches.stream().anyMatch(table -> table.recent().contains(own));
  }

  Batches storedBatches() {
    return Batches.of(storedBatches);
  }

  /** The stored batches and this run's. Only one without times needs a stamp. */
  Batches batches(boolean timed) {
    return hasRows()
        ? storedBatches().followedBy(stamp.hash(), timed ? null : stamp.stamp())
        : storedBatches();
  }

  /** The days that the previous posterior covers, where days are filled in. */
  Coverage storedCoverage() {
    return Coverage.of(storedDays);
  }

  /** Those days and this run's. */
  Coverage coverage() {
    return Coverage.of(
        Stream.concat(storedDays.stream(), Stream.of(Coverage.ofRun(days))).toList());
  }
}
