package org.bayesnodes.operation.learn;

import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.time.TimeSettings;
import org.bayesnodes.data.time.Timeline;
import org.jspecify.annotations.Nullable;

/** Reads one part of a split run's rows into a piece for each group. */
public final class PartReading<S> {
  private final @Nullable Timeline timeline;
  private final Gathering<S> gathered;
  private final Monitor monitor;
  private final int storedGroups;

  PartReading(RunSetup<S> setup, @Nullable Table counted, Monitor monitor) {
    this.monitor = monitor;
    TimeSettings time = setup.settings().time();
    timeline =
        time == null ? null : Timeline.ofPart(time, setup.columns().timeType, setup.readsDates());
    gathered = new Gathering<>(setup, timeline);
    gathered.restore(counted, Monitor.silent(monitor));
    storedGroups = counted == null ? 0 : gathered.groups.size();
  }

  /** How many groups the rows have brought so far. */
  public int newGroups() {
    return gathered.groups.size() - storedGroups;
  }

  /**
   * Reads the rows. Call it once.
   *
   * @param positions gives a row's position in the whole table
   */
  public RunFacts read(Table rows, LongUnaryOperator positions, Consumer<GroupPiece> pieces) {
    try (gathered) {
      gathered.read(rows, monitor);
      gathered.finishPart(monitor);
      for (int group = 0; group < gathered.groups.size(); group++) {
        if (group >= storedGroups || (timeline != null && timeline.earliest(group) != null)) {
          pieces.accept(gathered.piece(group, positions));
        }
      }
      return gathered.facts(timeline == null ? null : timeline.seen(positions));
    }
  }
}
