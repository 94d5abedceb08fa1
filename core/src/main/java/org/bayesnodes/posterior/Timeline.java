package org.bayesnodes.posterior;

import org.bayesnodes.table.Scan;
import org.jspecify.annotations.Nullable;

/** Each group's newest time, before this run and in it. */
public final class Timeline {
  private final Layout layout;
  private final PerGroup<Moment> stored = new PerGroup<>();
  private final PerGroup<Moment> last = new PerGroup<>();
  private @Nullable Moment newest;

  Timeline(Layout layout) {
    this.layout = layout;
  }

  /** Takes over a row of the previous posterior. */
  public void restore(StoredRow row) {
    Moment time = note(row, Layout.LAST_TIME);
    if (time != null) {
      stored.set(row.group(), Moment.latest(stored.get(row.group()), time));
      advance(row.group(), time);
    }
  }

  /** A time in the previous posterior, which counts towards the newest. */
  public @Nullable Moment note(StoredRow row, String column) {
    Object cell = row.value(column);
    if (cell == null) {
      return null;
    }
    if (!layout.isTimed()) {
      throw row.refusal(
          column,
          "guards against counting rows twice, but no time column is chosen. Choose it, or remove"
              + " the posterior's time columns.");
    }
    Moment time = Moment.of(cell);
    if (time == null
        || !isComparable(time)
        || Values.convert(time.value(), layout.timeType()) == null) {
      throw row.refusal(
          column,
          "is '%s', which cannot be compared with the time column's %s. Give both the same type."
              .formatted(cell, layout.timeType().description()));
    }
    newest = Moment.latest(newest, time);
    return time;
  }

  /** An observation's time. */
  Moment parse(Object cell, Scan scan, int slot, long row) {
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

  /** The time up to which the previous posterior has counted this group's rows. */
  @Nullable Moment countedUntil(int group) {
    return stored.get(group);
  }

  void advance(int group, Moment time) {
    Moment known = last.get(group);
    if (known == null || time.isAfter(known)) {
      last.set(group, time);
      newest = Moment.latest(newest, time);
    }
  }

  /** The newest time in any group. */
  public @Nullable Moment newest() {
    return newest;
  }

  /** The group's Last Time cell. */
  public @Nullable Object lastCell(int group) {
    return cell(last.get(group));
  }

  /** A time as the output column holds it. */
  public @Nullable Object cell(@Nullable Moment time) {
    return time == null ? null : Values.convert(time.value(), layout.timeType());
  }
}
