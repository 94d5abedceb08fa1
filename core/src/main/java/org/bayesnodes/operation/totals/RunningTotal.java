package org.bayesnodes.operation.totals;

import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.contract.Fit;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.math.distribution.SumMoments;
import org.bayesnodes.operation.totals.WaitingRows.Entries;
import org.jspecify.annotations.Nullable;

/**
 * One total's rows so far, as a sum for each of the posterior's groups among them. It counts in
 * units of its first multiplier, so that counts with one price stay whole numbers.
 */
final class RunningTotal {
  private final SortedMap<Integer, RowSum> parts = new TreeMap<>();
  private long rows;
  private double unit;
  private double observed;

  /**
   * Adds some entries. Consecutive rows of one group are done together.
   *
   * @param inUnits scratch space, as long as the entries
   */
  void add(
      Entries entries,
      int start,
      int end,
      double[] inUnits,
      IntFunction<@Nullable Fit> fits,
      Workspace workspace) {
    double[] multipliers = entries.multipliers();
    double[] values = entries.observed();
    for (int i = start; i < end; i++) {
      inUnits[i] = count(multipliers == null ? 1 : multipliers[i], values == null ? 0 : values[i]);
    }
    int[] members = entries.members();
    for (int from = start, to; from < end; from = to) {
      to = from + 1;
      if (inUnits[from] != 0) {
        while (to < end && members[to] == members[from] && inUnits[to] != 0) {
          to++;
        }
        part(members[from], fits).add(entries.rows(), from, to - from, inUnits, workspace);
      }
    }
  }

  private RowSum part(int member, IntFunction<@Nullable Fit> fits) {
    RowSum part =
        parts.computeIfAbsent(member, group -> Objects.requireNonNull(fits.apply(group)).sum());
    if (part == null) {
      throw new InputException(
          "This posterior is too old for totals: the version that wrote it did not store how its predictions depend on each other. Run its learner again, and use the new posterior.");
    }
    return part;
  }

  /** Counts a row, and gives its multiplier in the total's unit. */
  private double count(double multiplier, double observedValue) {
    rows++;
    if (unit == 0) {
      unit = Math.abs(multiplier);
    }
    double inUnits = multiplier / unit();
    observed += inUnits * observedValue;
    return inUnits;
  }

  long rows() {
    return rows;
  }

  double unit() {
    return unit == 0 ? 1 : unit;
  }

  /** In the total's unit. */
  double observed() {
    return observed;
  }

  /**
   * In the total's unit. Each group's own variance already holds its doubt about the level that all
   * groups share, so only the covariances between groups are added.
   */
  SumMoments moments(double levelVariance) {
    SumMoments sum = SumMoments.ZERO;
    double dependence = 0;
    double products = 0;
    for (RowSum part : parts.values()) {
      sum = sum.plus(part.moments());
      products += dependence * part.dependenceOnLevel();
      dependence += part.dependenceOnLevel();
    }
    return sum.withCovariance(2 * products * levelVariance);
  }
}
