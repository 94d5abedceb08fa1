package org.bayesnodes.operation.totals;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.PerGroup;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.jspecify.annotations.Nullable;

/** Adds rows to their totals, in the table's order, so that no sum depends on the threads. */
final class Ledger {
  /** An odd factor keeps pairs of numbers distinct, and spreads their hash codes. */
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final IntFunction<@Nullable Fit> fits;
  private final PerGroup<RunningTotal> totals = new PerGroup<>();
  private final Map<Long, RowSum> parts = new HashMap<>();
  private final Workspace workspace = new Workspace(Workspace.RUN);

  Ledger(IntFunction<@Nullable Fit> fits) {
    this.fits = fits;
  }

  /**
   * Adds a block. Consecutive rows of one total and one group are done together.
   *
   * @param owners each row's total
   * @param members each row's group in the posterior; -1 where it is left out
   */
  void add(
      int[] owners,
      int[] members,
      Rows rows,
      double @Nullable [] multipliers,
      double @Nullable [] observed) {
    double[] inUnits = new double[members.length];
    for (int i = 0; i < members.length; i++) {
      if (members[i] >= 0) {
        inUnits[i] =
            total(owners[i])
                .count(
                    multipliers == null ? 1 : multipliers[i], observed == null ? 0 : observed[i]);
      }
    }
    for (int from = 0, to; from < members.length; from = to) {
      to = from + 1;
      if (inUnits[from] != 0) {
        int limit = Math.min(members.length, from + Workspace.RUN);
        while (to < limit
            && owners[to] == owners[from]
            && members[to] == members[from]
            && inUnits[to] != 0) {
          to++;
        }
        part(owners[from], members[from]).add(rows, from, to - from, inUnits, workspace);
      }
    }
  }

  RunningTotal total(int owner) {
    return totals.getOrCreate(owner, RunningTotal::new);
  }

  private RowSum part(int owner, int member) {
    Long key = (((long) owner << Integer.SIZE) | member) * SPREAD;
    RowSum part = parts.get(key);
    if (part == null) {
      part = Objects.requireNonNull(fits.apply(member)).sum();
      if (part == null) {
        throw new InputException(
            "This posterior is too old for totals: the version that wrote it did not store how its predictions depend on each other. Run its learner again, and use the new posterior.");
      }
      parts.put(key, part);
      total(owner).include(part);
    }
    return part;
  }
}
