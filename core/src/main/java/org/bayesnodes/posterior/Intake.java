package org.bayesnodes.posterior;

import java.util.List;
import org.bayesnodes.run.Monitor;
import org.bayesnodes.run.Words;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Gaps;
import org.bayesnodes.table.Quantity;
import org.bayesnodes.table.Scan;
import org.bayesnodes.table.Table;

/**
 * A learner's pass over its observations. It finds each row's group, refuses impossible values, and
 * leaves out the rows that lack a value or were counted before.
 */
public final class Intake {
  private final Layout layout;
  private final Groups groups;
  private final Timeline timeline;
  private final Scan scan;
  private final Gaps gaps;

  private long repeated;

  public Intake(Layout layout, Table data) {
    this.layout = layout;
    groups = new Groups(layout.groups());
    timeline = new Timeline(layout);
    scan = groups.scan(data, Groups.Source.DATA);
    gaps = new Gaps(scan, layout.learning().missing());
  }

  /** Takes checked rows in order, perhaps on another thread. */
  @FunctionalInterface
  public interface Receiver {
    /**
     * Takes a block whose first row is at position {@code first} in the table.
     *
     * @param groups each row's group, or -1 where the row is left out
     * @param times the time of each row that counts; empty without a time column
     */
    void accept(Block block, long first, int[] groups, Moment[] times);
  }

  public Groups groups() {
    return groups;
  }

  public Timeline timeline() {
    return timeline;
  }

  public Scan scan() {
    return scan;
  }

  /** Chooses a column of numbers that each row needs, and gives its slot; -1 gives -1. */
  public int need(int column, Quantity quantity) {
    return gaps.need(column, quantity);
  }

  public void read(Monitor monitor, Receiver receiver) {
    int timeSlot = layout.isTimed() ? scan.add(Field.time(layout.time())) : -1;
    scan.readAhead(
        "Reading observations",
        monitor,
        (block, first) -> {
          List<Prints> prints = groups.prints(block);
          return () -> admit(block, first, prints, timeSlot, receiver);
        });
    gaps.report("Skipped", monitor);
    if (repeated > 0) {
      monitor.warn(
          "Skipped "
              + Words.count(repeated, "row")
              + " that the previous posterior had already counted.");
    }
  }

  private void admit(
      Block block, long first, List<Prints> prints, int timeSlot, Receiver receiver) {
    int[] members = groups.of(prints, block.size(), Groups.Source.DATA);
    gaps.screen(block, first, members);
    Moment[] times = timeSlot < 0 ? new Moment[0] : guard(block, timeSlot, first, members);
    receiver.accept(block, first, members, times);
  }

  private Moment[] guard(Block block, int slot, long first, int[] members) {
    Moment[] times = new Moment[members.length];
    Repeats policy = layout.learning().repeats();
    for (int i = 0; i < members.length; i++) {
      int group = members[i];
      Object cell = block.values(slot)[i];
      if (group < 0) {
        continue;
      }
      if (cell == null || Values.isMissing(cell)) {
        gaps.note(slot, first + i);
        members[i] = -1;
        continue;
      }
      times[i] = timeline.parse(cell, scan, slot, first + i);
      Moment counted = timeline.countedUntil(group);
      if (counted == null || times[i].isAfter(counted) || policy == Repeats.ACCEPT) {
        timeline.advance(group, times[i]);
      } else if (policy == Repeats.SKIP) {
        repeated++;
        members[i] = -1;
      } else {
        throw scan.refusal(
            slot,
            first + i,
            cell.toString(),
            "the previous posterior has already counted %s up to %s. Feed only newer rows, or choose to skip or accept such rows."
                .formatted(groups.name(group), counted.value()));
      }
    }
    return times;
  }
}
