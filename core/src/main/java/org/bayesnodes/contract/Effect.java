package org.bayesnodes.contract;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;
import org.jspecify.annotations.Nullable;

/**
 * How the mean follows one predictor, one season or one pair, while all else stays typical.
 *
 * @param curve the posterior of the mean at an x
 * @param observation the distribution of a new row there; null where the dots are bins, or none
 * @param dots what the rows say of it, adjusted for all else
 * @param family for a pair, the curves that stand in the place of {@code curve}
 */
public record Effect(
    Unit unit,
    Axis x,
    DoubleFunction<Distribution> curve,
    @Nullable DoubleFunction<Distribution> observation,
    List<Dot> dots,
    @Nullable Family family) {

  /** What the mean is. Single counts and outcomes say little, so their dots are bins of rows. */
  public enum Unit {
    VALUE,
    RATE,
    PROBABILITY
  }

  /**
   * What varies.
   *
   * @param levels the names of x = 0, 1, 2, … for a category; else none
   * @param range where x was observed
   * @param median the x in the middle of the rows
   * @param stops the only values of x that have a meaning, in ascending order; none where all have
   */
  public record Axis(
      String label,
      PredictorKind kind,
      List<String> levels,
      Range range,
      double median,
      List<Double> stops) {}

  /** A row, or some neighbouring rows. */
  public record Dot(double x, double y) {}

  /** The mean along x at some values of the pair's other half, which is called {@code label}. */
  public record Family(String label, List<String> names, List<DoubleUnaryOperator> means) {}
}
