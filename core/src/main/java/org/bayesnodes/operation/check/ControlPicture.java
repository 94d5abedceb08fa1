package org.bayesnodes.operation.check;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Days;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.picture.CheckSample;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/** Collects the control charts of the first groups that have rows. */
final class ControlPicture {
  private final Scan scan;

  /** The slot of the column that the chart runs along; -1 for the rows' order. */
  private final int slot;

  private final boolean dates;

  private final Map<Integer, CheckSample> samples = new LinkedHashMap<>();
  private final BitSet checked = new BitSet();
  private Figure.Scale scale = Figure.Scale.NUMBERS;
  private long unplaced;

  /**
   * The chart runs along the column at this position, or with -1 along the rows' order.
   *
   * @param dates whether cells such as 20260331 are dates
   */
  ControlPicture(Scan scan, int along, boolean dates) {
    this.scan = scan;
    this.dates = dates;
    slot = along < 0 ? -1 : scan.add(Field.time(along));
  }

  /** Takes a checked row, which is at this position in the table. */
  void offer(ScoredBlock scored, int row, long position) {
    int group = scored.groups[row];
    if (!checked.get(group)) {
      checked.set(group);
      if (samples.size() < Figure.PANEL_LIMIT) {
        samples.put(group, new CheckSample());
      }
    }
    CheckSample sample = samples.get(group);
    if (sample != null) {
      double x = slot < 0 ? position + 1.0 : place(scored.block.values(slot)[row]);
      if (Double.isFinite(x)) {
        sample.add(scored.check(row, x));
      } else {
        unplaced++;
      }
    }
  }

  /** A number as it is, and a time as days since 1970; NaN for anything else. */
  private double place(@Nullable Object given) {
    Moment time = dates && given != null ? Moment.of(given, true) : null;
    Object cell = time == null ? given : time.value();
    if (cell instanceof Number number) {
      return number.doubleValue();
    }
    double days = cell == null ? Double.NaN : Days.of(cell);
    if (!Double.isNaN(days)) {
      scale = Figure.Scale.DATES;
    }
    return days;
  }

  Figure figure(Groups groups, String observed, double level) {
    String along = slot < 0 ? "Row" : scan.columnName(slot);
    List<Figure.ControlPanel> panels =
        samples.entrySet().stream()
            .map(
                each ->
                    each.getValue().panel(groups.heading(each.getKey()), along, observed, scale))
            .filter(panel -> panel.rows() > 0)
            .toList();
    Figure figure =
        panels.isEmpty()
            ? new Figure.Empty("There are no rows to show.")
            : new Figure.Control(panels, checked.cardinality(), level);
    String note = "Left out: %s without a time or a number in '%s'.";
    return unplaced == 0
        ? figure
        : new Figure.Noted(figure, note.formatted(Words.count(unplaced, "row"), along));
  }
}
