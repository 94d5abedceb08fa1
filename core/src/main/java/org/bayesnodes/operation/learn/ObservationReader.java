package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.function.Supplier;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Relay;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ModelSlots;
import org.bayesnodes.data.group.OutcomeWords;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.CellTypes;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * A learner's pass over its observations. It finds each row's group, refuses impossible values, and
 * leaves out the rows that lack a value, have no size or were counted before.
 */
final class ObservationReader {
  /** Takes checked rows in order, perhaps on another thread. */
  @FunctionalInterface
  interface Receiver {
    /**
     * Takes a block of rows.
     *
     * @param groups each row's group, or -1 where the row is left out
     * @param times the time of each row that counts; empty without a time column
     * @param first how many rows were read before these
     */
    void accept(Rows rows, double[] response, int[] groups, Moment[] times, long first);
  }

  private static final String STEP = "Reading observations";

  private final Table data;
  private final Groups groups;
  private final @Nullable Timeline timeline;
  private final Traits traits;
  private final Scan scan;
  private final MissingValueScreen missing;
  private final ModelSlots slots;
  private final ResponseColumn responseColumn;
  private final int timeSlot;

  private final BatchStamp stamp = new BatchStamp();

  ObservationReader(
      Table data,
      LearnerColumns columns,
      Traits traits,
      MissingValues policy,
      Groups groups,
      @Nullable Timeline timeline) {
    this.data = data;
    this.groups = groups;
    this.timeline = timeline;
    this.traits = traits;
    responseColumn = columns.response;
    scan = groups.scan(data, Groups.Source.DATA);
    missing = new MissingValueScreen(scan, policy, group -> columns.takesGaps);
    slots = ModelSlots.gather(missing, traits, columns.predictors, columns.response, columns.size);
    timeSlot = timeline == null ? -1 : scan.add(Field.time(columns.time));
  }

  void read(Monitor monitor, Receiver receiver) {
    scan.readAhead(STEP, monitor, (block, first) -> prepare(block, first, receiver));
    if (timeline != null) {
      timeline.finish(data, monitor);
    }
    missing.report("Skipped", monitor);
  }

  private Relay.Stage prepare(Block block, long first, Receiver receiver) {
    Supplier<int[]> members = groups.prepare(block, Groups.Source.DATA);
    return () -> admit(block, first, members.get(), receiver);
  }

  /** The time guard names groups, so it belongs to the stage that adds them. */
  private Runnable admit(Block block, long first, int[] members, Receiver receiver) {
    missing.screen(block, first, members);
    Moment[] times = timeline == null ? new Moment[0] : guard(timeline, block, first, members);
    return () -> handOn(block, first, members, times, receiver);
  }

  private void handOn(Block block, long first, int[] members, Moment[] times, Receiver receiver) {
    double[] response =
        slots.response() < 0 ? ones(members.length) : block.numbers(slots.response());
    if (slots.size() >= 0) {
      screenSizes(response, block.numbers(slots.size()), first, members);
    } else if (traits.hasTrials()) {
      slots.refuseImpossible(scan, block, first, slots.response(), members);
    }
    // Times tell a batch that comes again, so with them its first block is enough.
    if (timeline == null || !stamp.hasRows()) {
      stamp.add(block, response, members);
    }
    receiver.accept(slots.rows(block), response, members, times, first);
  }

  /** Without a column of counts, each row is one event. */
  private static double[] ones(int rows) {
    double[] ones = new double[rows];
    Arrays.fill(ones, 1);
    return ones;
  }

  private Moment[] guard(Timeline timeline, Block block, long first, int[] members) {
    Moment[] times = new Moment[members.length];
    for (int i = 0; i < members.length; i++) {
      if (members[i] < 0) {
        continue;
      }
      Object cell = block.values(timeSlot)[i];
      Moment time = null;
      if (cell == null || CellTypes.isMissing(cell)) {
        missing.note(timeSlot, first + i);
      } else {
        time = timeline.admit(cell, members[i], groups, scan, timeSlot, first + i);
      }
      if (time == null) {
        members[i] = -1;
      } else {
        times[i] = time;
      }
    }
    return times;
  }

  private void screenSizes(double[] response, double[] sizes, long first, int[] members) {
    for (int i = 0; i < members.length; i++) {
      String objection =
          members[i] < 0 ? null : traits.size().rule().objection(response[i], sizes[i]);
      if (objection != null) {
        throw scan.refusal(slots.size(), first + i, Words.number(sizes[i]), objection);
      }
      if (sizes[i] == 0) {
        members[i] = -1;
      }
    }
  }

  /** For a model that predicts single outcomes, how they were spelled; else none. */
  OutcomeWords words() {
    return traits.givesProbabilities() && slots.size() < 0
        ? responseColumn.words(data.schema(), missing, slots.response())
        : OutcomeWords.NONE;
  }

  BatchStamp stamp() {
    return stamp;
  }
}
