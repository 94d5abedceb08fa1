package org.bayesnodes.operation.totals;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.math.distribution.SumMoments;

/**
 * One total's rows so far, as a sum for each of the posterior's groups among them. It counts in
 * units of its first multiplier, so that counts with one price stay whole numbers.
 */
final class RunningTotal {
  private final List<RowSum> parts = new ArrayList<>(1);
  private long rows;
  private double unit;
  private double observed;

  void include(RowSum part) {
    parts.add(part);
  }

  /** Counts a row, and gives its multiplier in the total's unit. */
  double count(double multiplier, double observedValue) {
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
    for (RowSum part : parts) {
      sum = sum.plus(part.moments());
      products += dependence * part.dependenceOnLevel();
      dependence += part.dependenceOnLevel();
    }
    return sum.withCovariance(2 * products * levelVariance);
  }
}
