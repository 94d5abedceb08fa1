package org.bayesnodes.engine.dispersion;

/**
 * How many times as much a group's counts vary as chance explains.
 *
 * @param factor D, which holds for the group's total, and for a row of the typical size
 * @param power 0 where a large row is like a sum of independent small ones, and 1 where the rate
 *     itself changes from row to row
 */
public record Dispersion(double factor, double typicalSize, double power) {
  public static final Dispersion NONE = new Dispersion(1, Double.NaN, Double.NaN);

  /** The factor for a row of this size: 1 + (D − 1) (size / typical size)^power. */
  public double at(double size) {
    return factor > 1 && power > 0 && typicalSize > 0
        ? 1 + (factor - 1) * Math.pow(size / typicalSize, power)
        : factor;
  }
}
