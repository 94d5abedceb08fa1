package org.bayesnodes.posterior;

import java.util.List;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.jspecify.annotations.Nullable;

/** How a learner's group and time columns lie in its data, previous posterior and output. */
public final class Layout {
  public static final String LAST_TIME = "Last Time";

  private final Learning learning;
  private final GroupColumns groups;
  private final int time;
  private final ColumnType timeType;

  /**
   * Checks the settings against the data. {@code own} are the names that the posterior reserves.
   */
  public Layout(Learning learning, Schema data, @Nullable Schema previous, List<String> own) {
    this.learning = learning;
    StoredColumns stored =
        new StoredColumns(previous == null ? new Schema(List.of()) : previous, own);
    groups = GroupColumns.chosen(learning.groups(), data, stored);
    time =
        learning.time() == null
            ? -1
            : data.require("time", learning.time(), ColumnType::givesTimes);
    ColumnType type = time < 0 ? ColumnType.OTHER : data.column(time).type();
    int last = stored.indexOf(LAST_TIME);
    timeType = last < 0 ? type : Values.common(type, stored.schema().column(last).type());
  }

  public Learning learning() {
    return learning;
  }

  public GroupColumns groups() {
    return groups;
  }

  public boolean isTimed() {
    return time >= 0;
  }

  /** An output column of times. */
  public Column timeColumn(String name) {
    return new Column(name, timeType);
  }

  int time() {
    return time;
  }

  ColumnType timeType() {
    return timeType;
  }
}
