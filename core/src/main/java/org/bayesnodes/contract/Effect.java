package org.bayesnodes.contract;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Distribution;

/**
 * How a rate follows one predictor while the others stay at their typical values.
 *
 * @param levels the names of x = 0, 1, 2, … for a category; else none
 * @param range where x was observed
 * @param rate its posterior at an x
 * @param observed what the rows say of it, in bins of x
 */
public record Effect(
    String label,
    PredictorKind kind,
    List<String> levels,
    Range range,
    DoubleFunction<Distribution> rate,
    Supplier<List<Bin>> observed) {
  /** The rate in some neighbouring rows, adjusted for their other predictors. */
  public record Bin(double x, double rate) {}
}
