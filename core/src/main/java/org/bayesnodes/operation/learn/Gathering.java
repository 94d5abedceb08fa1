package org.bayesnodes.operation.learn;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.contract.EmptyDays;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Summariser;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.OutcomeWords;
import org.bayesnodes.data.group.Sample;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.DayRanges;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.SeenTimes;
import org.bayesnodes.data.time.Sighting;
import org.bayesnodes.data.time.Timeline;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.posterior.StoredSummaries;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what is known of each group: from the previous posterior, and from rows or from the
 * pieces that other parts of a split run have made of theirs.
 */
final class Gathering<S> implements AutoCloseable {
  final Groups groups;

  /** Some of the rows of a curve, for its picture. */
  final Sample sample = new Sample();

  private final RunSetup<S> setup;
  private final Learner<S> learner;
  private final @Nullable Timeline timeline;
  private final StoredSummaries<S> stored;
  private final Summariser<S> summariser;
  private final Accumulator<S> fresh;
  private final @Nullable FilledDays filled;
  private final @Nullable QuietDays quiet;

  private BatchStamp stamp = new BatchStamp();
  private OutcomeWords words = OutcomeWords.NONE;

  Gathering(RunSetup<S> setup, @Nullable Timeline timeline) {
    this.setup = setup;
    this.timeline = timeline;
    learner = setup.learner();
    groups = new Groups(setup.columns().groups);
    stored = new StoredSummaries<>(learner, groups, setup.provenance(RunFacts.NONE));
    summariser = setup.summariser();
    fresh =
        summariser instanceof Summariser.Tally<S> tally
            ? new RunningSums<>(learner, tally, setup.halfLife())
            : inBatches((Summariser.Batches<S>) summariser);
    filled =
        setup.days() == EmptyDays.FILLED
            ? new FilledDays(stored.days(), groups, setup.isCurve())
            : null;
    stored.days().expect(filled != null);
    quiet =
        setup.days() == EmptyDays.WATCHED
            ? QuietDays.of(setup.settings().time(), learner.recipe().variables())
            : null;
  }

  private Accumulator<S> inBatches(Summariser.Batches<S> batches) {
    return batches instanceof Summariser.Sampling<S> sampling
        ? new StoredRows<>(learner, sampling, setup.batchColumns())
        : new RowBuffers<>(learner, batches, setup.halfLife());
  }

  /** Reads the previous posterior, or some of its groups, if it has a history. */
  void restore(@Nullable Table previous, Monitor monitor) {
    PosteriorLayout layout = setup.layout();
    if (previous == null || layout == null) {
      return;
    }
    layout.require(learner.stored());
    StoredTimes times = new StoredTimes(timeline, setup.settings().timeOutputs(learner));
    stored.read(previous, layout, times.columns(), monitor, times::restore);
    times.report(monitor);
  }

  /** Has the rows' times judged as following those that were restored. */
  void startGuard() {
    if (timeline != null) {
      timeline.start(stored.longestStep());
    }
  }

  /** Reads the observations. */
  void read(Table data, Monitor monitor) {
    ObservationReader reader =
        new ObservationReader(
            data,
            setup.columns(),
            learner.recipe().kind().traits(),
            setup.settings().missing(),
            groups,
            timeline);
    ObservationReader.Receiver next = filled == null ? this::summarise : filled;
    reader.read(
        monitor,
        (rows, response, members, times, first) -> {
          if (quiet != null) {
            quiet.add(rows, response, members, times);
          }
          next.accept(rows, response, members, times, first);
        });
    stamp = reader.stamp();
    words = reader.words();
  }

  /** Takes the rows that the model learns from: the observations, or else their days. */
  private void summarise(Rows rows, double[] response, int[] members, Moment[] times, long first) {
    if (setup.isCurve()) {
      sample.offer(rows, response, members);
    }
    fresh.accept(rows, response, members, times, first);
  }

  /** Call once, when the groups have all their rows or pieces, with the facts of the whole run. */
  void finish(RunFacts facts, Monitor monitor) {
    if (quiet != null) {
      monitor.note(quiet.signs(true));
    }
    if (filled != null) {
      filled.handOn(facts, this::summarise, monitor);
    }
    fresh.finish(monitor);
  }

  /** Call in place of {@link #finish}, where the groups have further rows elsewhere. */
  void finishPart(Monitor monitor) {
    if (quiet != null) {
      monitor.note(quiet.signs(false));
    }
    fresh.finish(monitor);
  }

  /** What the group's rows here come to, with their {@code positions} in the whole table. */
  GroupPiece piece(int group, LongUnaryOperator positions) {
    Sighting earliest = timeline == null ? null : timeline.earliest(group);
    Moment last = last(group);
    return new GroupPiece(
        groups.key(group),
        groups.hash(group),
        // A day may have further rows in other parts, so its total is handed on as it is.
        filled == null ? fresh.piece(group, last, positions) : filled.totals(group),
        earliest == null ? null : earliest.relocated(positions),
        last,
        quiet == null ? null : quiet.of(group));
  }

  /** Gathers and finishes a shard. {@code rowNames} names the rows of the whole table. */
  void merge(
      @Nullable Table previous,
      Iterator<List<GroupPiece>> pieces,
      LongFunction<String> rowNames,
      RunFacts facts,
      Monitor monitor) {
    if (timeline != null && facts.newest != null) {
      timeline.restore(facts.newest); // So that a time on another clock is refused in any shard.
    }
    restore(previous, Monitor.silent(monitor));
    while (pieces.hasNext()) {
      monitor.progress("Merging", Double.NaN);
      absorb(pieces.next(), rowNames);
    }
    finish(facts, monitor);
  }

  private void absorb(List<GroupPiece> pieces, LongFunction<String> rowNames) {
    int[] members = groups.of(pieces.stream().map(piece -> piece.key).toList());
    for (int i = 0; i < members.length; i++) {
      GroupPiece piece = pieces.get(i);
      if (timeline != null && piece.earliest != null && piece.last != null) {
        timeline.admit(piece.earliest, piece.last, members[i], groups, rowNames);
      }
      if (quiet != null && piece.days != null) {
        quiet.add(members[i], piece.days);
      }
      if (filled == null) {
        fresh.absorb(members[i], piece.sums, piece.last);
      } else {
        filled.totals(members[i]).add((DayTotals) piece.sums);
      }
    }
  }

  /** What the group's row says of its times, once it is {@linkplain #finish finished}. */
  GroupTimes times(int group) {
    return new GroupTimes(last(group), stored.days().text(group));
  }

  private @Nullable Moment last(int group) {
    return timeline == null ? null : timeline.last(group);
  }

  /**
   * The facts of what was gathered here. {@code seen} are a part's times, which are yet to be
   * judged.
   */
  RunFacts facts(@Nullable SeenTimes seen) {
    return new RunFacts(
        timeline == null ? null : timeline.newest(),
        timeline == null || seen != null ? 0 : timeline.longestStep(),
        stored.batches(),
        stamp,
        words,
        stored.days().coverages(),
        filled == null ? Set.of() : filled.days(),
        seen);
  }

  /** Each group's whole summary, given the facts of the whole run. Several threads may ask. */
  IntFunction<S> summaries(RunFacts facts, Monitor monitor) {
    Moment now = facts.newest;
    DayRanges known = facts.coverage().known();
    boolean skipped = setup.skips(facts);
    return group -> {
      S earlier = stored.of(group, now);
      S later = skipped ? learner.empty() : fresh.summary(group, now, monitor);
      S all = earlier == null ? later : learner.merge(earlier, later);
      return stored.filled(all, group, known, now);
    };
  }

  /**
   * The {@link #summaries} after any passes over their rows, which must all be here. A group with
   * most of the rows is done at once, so that every thread helps with it.
   */
  IntFunction<S> fitted(RunFacts facts, Monitor monitor) {
    IntFunction<S> each = fitting(facts, Monitor.NONE);
    long batches = IntStream.range(0, groups.size()).mapToLong(fresh::batches).sum();
    for (int group = 0; group < groups.size(); group++) {
      if (fresh.batches(group) > Math.max(1, batches / 2)) {
        int largest = group;
        S summary = fitting(facts, monitor).apply(largest);
        return other -> other == largest ? summary : each.apply(other);
      }
    }
    return each;
  }

  private IntFunction<S> fitting(RunFacts facts, Monitor monitor) {
    IntFunction<S> summaries = summaries(facts, monitor);
    boolean skipped = setup.skips(facts);
    return group -> {
      S summary = summaries.apply(group);
      return summariser instanceof Summariser.Sampling<S> sampling && sampling.needsRows(summary)
          ? sampling.fitted(
              summary, pass -> skipped ? new double[0] : fresh.sum(group, pass, monitor))
          : summary;
    };
  }

  /** How many groups one thread should fit at a time. */
  int groupsAtOnce() {
    return IntStream.range(0, groups.size()).anyMatch(group -> fresh.batches(group) > 1)
        ? 1
        : learner.groupsAtOnce();
  }

  @Override
  public void close() {
    fresh.close();
  }
}
