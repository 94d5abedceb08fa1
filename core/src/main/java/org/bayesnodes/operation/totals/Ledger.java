package org.bayesnodes.operation.totals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.operation.totals.WaitingRows.Entries;
import org.jspecify.annotations.Nullable;

/**
 * Adds rows to their totals. Rows wait until each total is likely to have a run of them, and the
 * totals are then worked on side by side. No sum depends on the threads or on the heap.
 */
final class Ledger {
  /** A run of so many rows is worth the cache misses of finding its sum. */
  private static final int RUN_WANTED = 64;

  /** It leaves room for the rest in a heap of 128 MB. */
  private static final long MOST_WAITING_BYTES = 1 << 25;

  /** The sums of so many rows, or of so many totals, stay in the second-level cache. */
  private static final int ROWS_AT_ONCE = 4096;

  private static final int TOTALS_AT_ONCE = 1024;

  private final IntFunction<@Nullable Fit> fits;
  private final WaitingRows waiting = new WaitingRows();
  private @Nullable RunningTotal[] totals = {};

  Ledger(IntFunction<@Nullable Fit> fits) {
    this.fits = fits;
  }

  /** Takes a block. A row of the group -1 is left out. */
  void add(Entries block) {
    long rows = (long) waiting.size() + block.members().length;
    if (waiting.size() > RUN_WANTED * waiting.pairs()
        || rows * waiting.bytesOfRow() > MOST_WAITING_BYTES) {
      sumWaiting();
    }
    waiting.add(block);
  }

  private void sumWaiting() {
    int count = waiting.sort();
    int step = prepare(count);
    try (Pipeline<Integer> pipeline = new Pipeline<>(done -> {})) {
      for (int start = step; start < count; start += step) {
        int from = start;
        pipeline.submit(() -> sum(from, from + step));
      }
      sum(0, step);
      pipeline.finish();
    }
    waiting.clear();
  }

  /** Makes room for so many totals, and gives how many to work on at once. */
  private int prepare(int count) {
    totals = totals.length < count ? Arrays.copyOf(totals, count) : totals;
    long each = (long) ROWS_AT_ONCE * count / Math.max(1, waiting.size());
    return (int) Math.max(1, Math.min(TOTALS_AT_ONCE, each));
  }

  /** Adds the waiting rows of some totals, and gives their number. */
  private int sum(int fromTotal, int toTotal) {
    int start = waiting.start(fromTotal);
    int end = waiting.start(toTotal);
    Workspace workspace = new Workspace(end - start);
    for (int from = start; from < end; from += Workspace.RUN) {
      Entries entries = waiting.pick(from, Math.min(end, from + Workspace.RUN));
      int[] owners = entries.owners();
      double[] inUnits = new double[owners.length];
      for (int first = 0, last; first < owners.length; first = last) {
        last = Groups.runEnd(owners, first, owners.length);
        total(owners[first]).add(entries, first, last, inUnits, fits, workspace);
      }
    }
    return end - start;
  }

  private RunningTotal total(int owner) {
    RunningTotal total = Objects.requireNonNullElseGet(totals[owner], RunningTotal::new);
    totals[owner] = total;
    return total;
  }

  /**
   * Hands on a result for each of so many totals, in their order and some at a time. A total is let
   * go as soon as it has its last rows, so most never outlast a collection.
   */
  <T> void finish(
      int count, Monitor monitor, Function<RunningTotal, T> result, Consumer<List<T>> receiver) {
    waiting.sort();
    Pipeline.slices(
        "Writing",
        count,
        prepare(count),
        monitor,
        (from, to) -> {
          sum(from, to);
          List<T> results = new ArrayList<>();
          for (int owner = from; owner < to; owner++) {
            results.add(result.apply(total(owner)));
            totals[owner] = null;
          }
          return results;
        },
        receiver);
  }
}
