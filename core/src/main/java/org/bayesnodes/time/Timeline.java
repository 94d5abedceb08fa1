package org.bayesnodes.time;

import org.bayesnodes.group.Groups;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.CellTypes;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Table;
import org.bayesnodes.value.PerGroup;
import org.jspecify.annotations.Nullable;

/** Each group's newest time, before this run and in it, and the guard that follows from those. */
public final class Timeline {
  private final TimeSettings settings;
  private final ColumnType type;
  private final TimeJumps jumps;
  private final PerGroup<Moment> stored = new PerGroup<>();
  private final PerGroup<Moment> last = new PerGroup<>();
  private @Nullable Moment newest;
  private long repeated;

  /** The posterior's time columns are of this type. */
  public Timeline(TimeSettings settings, ColumnType type) {
    this.settings = settings;
    this.type = type;
    jumps = new TimeJumps(settings.halfLife());
  }

  /** Whether a stored time can be compared with the others, and written again. */
  public boolean suits(Moment time) {
    return isComparable(time) && CellTypes.convert(time.value(), type) != null;
  }

  public ColumnType type() {
    return type;
  }

  /** Takes over a group's Last Time from the previous posterior. */
  public void restore(int group, Moment time) {
    stored.set(group, Moment.latest(stored.get(group), time));
    advance(group, time);
  }

  /** Takes over a time of the previous posterior that counts only towards the newest. */
  public void restore(Moment time) {
    newest = Moment.latest(newest, time);
  }

  /** Call once, between the previous posterior and the observations. */
  public void start(double longestStep) {
    jumps.start(newest, longestStep);
  }

  /**
   * An observation's time, or null where the row is skipped as already counted.
   *
   * @param slot and {@code row} say where the cell is in the scan, for a refusal
   */
  public @Nullable Moment admit(
      Object cell, int group, Groups groups, Scan scan, int slot, long row) {
    Moment time = parse(cell, scan, slot, row);
    Moment counted = stored.get(group);
    if (counted == null || !counted.covers(time) || settings.repeats() == Repeats.ACCEPT) {
      advance(group, time);
      jumps.add(time, row);
      return time;
    }
    if (settings.repeats() == Repeats.SKIP) {
      repeated++;
      return null;
    }
    throw scan.refusal(
        slot,
        row,
        cell.toString(),
        "the previous posterior has already counted %s up to %s%s. Feed only newer rows, or choose to skip or accept such rows."
            .formatted(
                groups.name(group), time.isAfter(counted) ? "the end of " : "", counted.value()));
  }

  private Moment parse(Object cell, Scan scan, int slot, long row) {
    Moment time = Moment.of(cell);
    if (time == null) {
      throw scan.refusal(
          slot,
          row,
          "'" + cell + "'",
          "a time must be a finite number below 9e18, a date, or text such as 2026-03-01 or"
              + " 2026-03-01T14:30. Convert the column to dates, or correct the value.");
    }
    if (newest != null && !isComparable(time)) {
      throw scan.refusal(
          slot,
          row,
          "'" + cell + "'",
          "that is %s, while an earlier row or the previous posterior has %s. Use one kind throughout."
              .formatted(time.clock().description(), newest.clock().description()));
    }
    return time;
  }

  private boolean isComparable(Moment time) {
    return newest == null || newest.clock() == time.clock();
  }

  private void advance(int group, Moment time) {
    Moment known = last.get(group);
    if (known == null || time.isAfter(known)) {
      last.set(group, time);
      newest = Moment.latest(newest, time);
    }
  }

  /** Call once after the observations. Refuses a jump in their times, and warns of skipped rows. */
  public void finish(Table data, Monitor monitor) {
    TimeJumps.Jump jump = settings.acceptJumps() ? null : jumps.first();
    if (jump != null) {
      throw new InputException(
          "Column '%s', %s, holds %s: that is far ahead of the time before it, %s, and may be mistyped. Later rows would pass for already counted%s. Correct it, or choose to accept jumps in time."
              .formatted(
                  settings.column(),
                  data.rowName(jump.row()),
                  jump.to().value(),
                  jump.from().value(),
                  settings.halfLife() == null
                      ? ""
                      : ", and the half-life would erase all history"));
    }
    if (repeated > 0) {
      monitor.warn(
          "Skipped "
              + Words.count(repeated, "row")
              + " that the previous posterior had already counted.");
    }
  }

  /** About the longest step from one time to the next so far; 0 where none is known. */
  public double longestStep() {
    return jumps.longestStep();
  }

  /** The newest time in any group. */
  public @Nullable Moment newest() {
    return newest;
  }

  public @Nullable Moment last(int group) {
    return last.get(group);
  }

  /** A time as the output column holds it. */
  public @Nullable Object cell(@Nullable Moment time) {
    return time == null ? null : CellTypes.convert(time.value(), type);
  }
}
