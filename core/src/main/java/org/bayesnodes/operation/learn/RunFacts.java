package org.bayesnodes.operation.learn;

import java.util.HashSet;
import java.util.Set;
import org.bayesnodes.data.time.DaySpan;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.SeenTimes;
import org.jspecify.annotations.Nullable;

/** What a learner must know of all groups together before it can finish any of them. */
public final class RunFacts {
  public static final RunFacts NONE =
      new RunFacts(null, 0, Set.of(), 0, false, new DaySpan(), null);

  final @Nullable Moment newest;
  final double longestStep;
  private final Set<Integer> storedBatches;
  private final int stamp;

  /** Whether any observation counted. */
  final boolean hasRows;

  /** The days that are filled in, if any are. */
  final DaySpan span;

  /** The times of a split run's parts, until they have been judged. */
  final @Nullable SeenTimes seen;

  RunFacts(
      @Nullable Moment newest,
      double longestStep,
      Set<Integer> storedBatches,
      int stamp,
      boolean hasRows,
      DaySpan span,
      @Nullable SeenTimes seen) {
    this.newest = newest;
    this.longestStep = longestStep;
    this.storedBatches = storedBatches;
    this.stamp = stamp;
    this.hasRows = hasRows;
    this.span = span;
    this.seen = seen;
  }

  /** The facts of two parts of the rows, or of the previous posterior, together. */
  public RunFacts plus(RunFacts other) {
    Set<Integer> batches = new HashSet<>(storedBatches);
    batches.addAll(other.storedBatches);
    DaySpan days = new DaySpan();
    days.add(span);
    days.add(other.span);
    return new RunFacts(
        other.newest == null ? newest : Moment.latest(newest, other.newest),
        Math.max(longestStep, other.longestStep),
        batches,
        stamp + other.stamp,
        hasRows || other.hasRows,
        days,
        seen == null ? other.seen : other.seen == null ? seen : seen.plus(other.seen));
  }

  /** The same facts once their times have been judged, and have shown this longest step. */
  RunFacts judged(double step) {
    return new RunFacts(newest, step, storedBatches, stamp, hasRows, span, null);
  }

  /** The stamps of all the batches that went in, added up. */
  int batch() {
    return stamp + storedBatches.stream().mapToInt(batch -> batch).sum();
  }
}
