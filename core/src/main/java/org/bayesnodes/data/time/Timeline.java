package org.bayesnodes.data.time;

import java.util.Comparator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.jspecify.annotations.Nullable;

/** Each group's newest time, before this run and in it, and the guard that follows from those. */
public final class Timeline {
  private final TimeSettings settings;
  private final ColumnType type;
  private final boolean dates;
  private final TimeJumps jumps;
  private final PerGroup<Moment> stored = new PerGroup<>();
  private final PerGroup<Moment> last = new PerGroup<>();

  /** Only in a part of a split run: each group's earliest row, which its history will judge. */
  private final @Nullable PerGroup<Sighting> earliest;

  private @Nullable Sighting firstRow;
  private @Nullable Moment newest;
  private long repeated;

  /**
   * The posterior's time columns are of this type.
   *
   * @param dates whether cells such as 20260331 are dates
   */
  public Timeline(TimeSettings settings, ColumnType type, boolean dates) {
    this(settings, type, dates, false);
  }

  private Timeline(TimeSettings settings, ColumnType type, boolean dates, boolean part) {
    this.settings = settings;
    this.type = type;
    this.dates = dates;
    jumps = new TimeJumps(settings.halfLife(), part);
    earliest = part ? new PerGroup<>() : null;
  }

  /** For a part of a table. It refuses no jump, but says what it has {@link #seen}. */
  public static Timeline ofPart(TimeSettings settings, ColumnType type, boolean dates) {
    return new Timeline(settings, type, dates, true);
  }

  /** A cell's time, or null where it is none. */
  public @Nullable Moment read(Object cell) {
    return Moment.of(cell, dates);
  }

  /** Whether a stored time can be compared with the others, and written again. */
  public boolean suits(Moment time) {
    return isComparable(time) && time.as(type) != null;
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
      if (earliest != null) {
        sight(earliest, group, time, row);
      }
      return time;
    }
    if (settings.repeats() == Repeats.SKIP) {
      repeated++;
      return null;
    }
    throw scan.refusal(
        slot, row, cell.toString(), alreadyCounted(groups.name(group), time, counted));
  }

  /** Takes the rows that a part has of a group, given the earliest and the time of the last. */
  public void admit(
      Sighting first, Moment end, int group, Groups groups, LongFunction<String> rowNames) {
    Moment counted = stored.get(group);
    if (counted != null && counted.covers(first.time()) && settings.repeats() != Repeats.ACCEPT) {
      throw refusal(
          rowNames.apply(first.row()),
          first.time().value(),
          alreadyCounted(groups.name(group), first.time(), counted));
    }
    advance(group, end);
  }

  private static String alreadyCounted(String group, Moment time, Moment counted) {
    return "the previous posterior has already counted %s up to %s%s. Feed only newer rows, or choose to skip or accept such rows."
        .formatted(group, time.isAfter(counted) ? "the end of " : "", counted.value());
  }

  private InputException refusal(String row, Object value, String causeAndRemedy) {
    return new InputException(
        "Column '%s', %s, holds %s: %s".formatted(settings.column(), row, value, causeAndRemedy));
  }

  private void sight(PerGroup<Sighting> sightings, int group, Moment time, long row) {
    Sighting known = sightings.get(group);
    if (known == null || known.time().isAfter(time)) {
      sightings.set(group, new Sighting(time, row));
      firstRow = firstRow == null ? sightings.get(group) : firstRow;
    }
  }

  /** In a part, the group's earliest row that counts. */
  public @Nullable Sighting earliest(int group) {
    return earliest == null ? null : earliest.get(group);
  }

  /** A part's times. {@code positions} gives a row's position in the whole table. */
  public SeenTimes seen(LongUnaryOperator positions) {
    SeenTimes seen = new SeenTimes(jumps.emptyCopy());
    seen.jumps.addAll(jumps, positions);
    if (firstRow != null) {
      seen.add(firstRow.relocated(positions));
    }
    return seen;
  }

  /**
   * Judges the times of all parts, as following the restored ones with their {@code longestStep}.
   * It gives the longest step of them all.
   */
  public double judge(SeenTimes seen, double longestStep, LongFunction<String> rowNames) {
    TimeJumps all = seen.jumps.emptyCopy();
    all.start(newest, longestStep);
    for (Sighting first :
        seen.firsts.values().stream().sorted(Comparator.comparingLong(Sighting::row)).toList()) {
      if (newest != null && !isComparable(first.time())) {
        throw refusal(
            rowNames.apply(first.row()),
            "'" + first.time().value() + "'",
            otherClock(first.time(), newest));
      }
      restore(first.time());
    }
    all.addAll(seen.jumps, row -> row);
    refuseJump(all, rowNames);
    return all.longestStep();
  }

  private Moment parse(Object cell, Scan scan, int slot, long row) {
    Moment time = read(cell);
    if (time == null) {
      throw scan.refusal(
          slot,
          row,
          "'" + cell + "'",
          "a time must be a finite number below 9e18, a date, or text such as 2026-03-01 or"
              + " 2026-03-01T14:30. Convert the column to dates, or correct the value.");
    }
    if (newest != null && !isComparable(time)) {
      throw scan.refusal(slot, row, "'" + cell + "'", otherClock(time, newest));
    }
    return time;
  }

  private static String otherClock(Moment time, Moment known) {
    return "that is %s, while an earlier row or the previous posterior has %s. Use one kind throughout."
        .formatted(time.clock().description(), known.clock().description());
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
    if (earliest == null) {
      refuseJump(jumps, data::rowName);
    }
    monitor.note(
        new Occurrences(
            "Skipped %s that the previous posterior had already counted.", repeated, "row"));
  }

  private void refuseJump(TimeJumps times, LongFunction<String> rowNames) {
    TimeJumps.Jump jump = settings.acceptJumps() ? null : times.first();
    if (jump != null) {
      throw refusal(
          rowNames.apply(jump.row()),
          jump.to().value(),
          "that is far ahead of the time before it, %s, and may be mistyped. Later rows would pass for already counted%s. Correct it, or choose to accept jumps in time."
              .formatted(
                  jump.from().value(),
                  settings.halfLife() == null
                      ? ""
                      : ", and the half-life would erase all history"));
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
}
