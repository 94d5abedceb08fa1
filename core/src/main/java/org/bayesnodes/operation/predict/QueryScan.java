package org.bayesnodes.operation.predict;

import java.util.Arrays;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Occurrences;
import org.bayesnodes.base.value.Quantity;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ModelSlots;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.operation.posterior.Posterior;
import org.jspecify.annotations.Nullable;

/** One pass over rows that are put to a posterior. It finds each row's group, fit and inputs. */
public final class QueryScan {
  private final Posterior posterior;
  private final Traits traits;
  private final Groups.Source source;
  private final Monitor monitor;
  private final Scan scan;
  private final MissingValueScreen inputs;
  private final ModelSlots slots;

  /** The posterior's groups are numbered below this, and all that it lacks from here on. */
  private final int known;

  private int observedSlot = -1;
  private long rowsWithoutFit;
  private long rowsFromPrior;

  /**
   * Prepares the pass.
   *
   * @param source {@code DATA} to tell apart the groups that the posterior lacks, or {@code QUERY}
   */
  public QueryScan(
      QueryColumns columns,
      Posterior posterior,
      Table data,
      Groups.Source source,
      MissingValues missing,
      Monitor monitor) {
    this.traits = columns.traits();
    this.source = source;
    this.monitor = monitor;
    this.posterior = posterior;
    known = posterior.groups().size();
    scan = posterior.groups().scan(data, source);
    inputs =
        new MissingValueScreen(
            scan, missing, group -> fit(group) instanceof CurveFit curve && curve.takesGaps());
    slots =
        ModelSlots.need(
            inputs, columns.traits(), columns.predictors, ResponseColumn.NONE, columns.size);
    warnOfAssumedSize(columns);
  }

  private void warnOfAssumedSize(QueryColumns columns) {
    String learned = columns.layout.variables().size();
    String size = columns.traits().size().key();
    if (learned != null && columns.size < 0) {
      monitor.warn(
          "The posterior was learned with the %s column '%s', and these rows have none, so the results are those of a row with %s 1."
              .formatted(size, learned, size));
    }
  }

  public Posterior posterior() {
    return posterior;
  }

  /** The scan, to which further fields may be added before it is read. */
  public Scan scan() {
    return scan;
  }

  /** Chooses a further column of numbers that each row needs, and gives its slot; -1 gives -1. */
  public int need(int column, Quantity quantity) {
    return inputs.need(column, quantity);
  }

  /** Chooses the column of observed values, which must be possible at each row's size. */
  public int needObserved(ResponseColumn column) {
    observedSlot = column.need(inputs, observedQuantity());
    return observedSlot;
  }

  /** What an observed value may be. An empty posterior does not say what it is of. */
  public Quantity observedQuantity() {
    return posterior.isEmpty() ? Quantity.MEASUREMENT : traits.response().quantity();
  }

  /** Each row's group; -1 where it has no fit, or lacks a needed value. Call it in order. */
  public int[] members(Block block, long first) {
    int[] groups = posterior.groups().of(block, source);
    for (int from = 0, to; from < groups.length; from = to) {
      to = Groups.runEnd(groups, from, groups.length);
      if (!posterior.has(groups[from] < known ? groups[from] : -1)) {
        Arrays.fill(groups, from, to, -1);
        rowsWithoutFit += to - from;
      } else if (groups[from] < 0 || groups[from] >= known) {
        Arrays.fill(groups, from, to, Math.max(groups[from], known));
        rowsFromPrior += to - from;
      }
    }
    inputs.screen(block, first, groups);
    if (observedSlot >= 0) {
      refuseImpossible(block, first, observedSlot, groups);
    }
    return groups;
  }

  /** Refuses an observed value in this slot that its row's size rules out, but not in group -1. */
  public void refuseImpossible(Block block, long first, int slot, int[] groups) {
    slots.refuseImpossible(scan, block, first, slot, groups);
  }

  /** The fit for one of the {@link #members}; null for -1. Several threads may ask. */
  public @Nullable Fit fit(int member) {
    return member < 0 ? null : posterior.of(member < known ? member : -1);
  }

  /** The block's predictors and sizes. */
  public Rows rows(Block block) {
    return slots.rows(block);
  }

  /** Warns of the rows that were left out. {@code consequence} stands before their count. */
  public void report(String consequence) {
    monitor.note(
        new Occurrences(
            consequence + " %s whose group is unknown to the posterior, or has no estimate in it.",
            rowsWithoutFit,
            "row"));
    monitor.note(
        new Occurrences(
            "The learned prior gives the results for %s whose group is unknown to the posterior.",
            rowsFromPrior, "row"));
    inputs.report(consequence, monitor);
  }
}
