package org.bayesnodes.operation.learn;

import java.util.List;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.data.time.TimeOutputs;
import org.bayesnodes.data.time.Timeline;
import org.bayesnodes.operation.posterior.ModelCell;
import org.bayesnodes.operation.posterior.PosteriorRow;
import org.jspecify.annotations.Nullable;

/** Hands the times of a previous posterior to the time guard. */
final class StoredTimes {
  private final @Nullable Timeline timeline;
  private final List<Output> columns;
  private long altered;

  /** {@code timeline} is null where no time column is chosen. */
  StoredTimes(@Nullable Timeline timeline, List<Output> columns) {
    this.timeline = timeline;
    this.columns = columns;
  }

  List<Output> columns() {
    return columns;
  }

  void restore(PosteriorRow row) {
    for (Output column : columns) {
      Object cell = row.value(column);
      if (timeline != null) {
        restore(timeline, row, column, cell);
      } else if (cell != null) {
        throw row.refusal(
            column,
            "guards against counting rows twice, but no time column is chosen. Choose it, or remove"
                + " the posterior's time columns.");
      }
    }
  }

  private void restore(Timeline timeline, PosteriorRow row, Output column, @Nullable Object cell) {
    Moment time = row.time(column);
    if (time == null && cell == null) {
      return;
    }
    // A row that was learned without times may have been given some since.
    Moment shown = cell == null ? null : timeline.read(cell);
    time = time == null ? shown : time;
    if (time == null || !timeline.suits(time)) {
      throw row.refusal(
          column,
          "is '%s', which cannot be compared with the time column's %s. Give both the same type."
              .formatted(time == null ? cell : time.value(), timeline.type().description()));
    }
    if (cell != null && (shown == null || shown.isAfter(time) || time.isAfter(shown))) {
      altered++;
    }
    if (column.equals(TimeOutputs.LAST_TIME)) {
      timeline.restore(row.group(), time);
    } else {
      timeline.restore(time);
    }
  }

  void report(Monitor monitor) {
    monitor.note(
        new Occurrences(
            "The previous posterior has %s that storage or an edit has changed. The exact times in its '"
                + ModelCell.OUTPUT.name()
                + "' column are used instead.",
            altered,
            "time"));
  }
}
