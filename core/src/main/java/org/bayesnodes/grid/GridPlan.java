package org.bayesnodes.grid;

import org.bayesnodes.plot.Figure;
import org.bayesnodes.prediction.CurveSlice;
import org.bayesnodes.prediction.Slice;
import org.bayesnodes.table.Days;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/**
 * What the grid shows of one group.
 *
 * @param x the range of the predictor, or of the size
 * @param steps the number of points in that range
 * @param whole whether they are rounded to whole numbers
 */
record GridPlan(int group, Slice slice, Range x, int steps, boolean whole, ValueAxis values) {
  double point(int step) {
    double at = x.point(step, steps);
    return whole ? Math.rint(at) : at;
  }

  Figure.Scale scale() {
    return slice instanceof CurveSlice curve ? curve.scale() : Figure.Scale.NUMBERS;
  }

  /** The date or the level at a point; null for a plain number. */
  @Nullable String label(double at) {
    Figure.Scale scale = scale();
    return scale.dates()
        ? Days.text(at)
        : scale.levels().isEmpty() ? null : scale.levels().get((int) at);
  }
}
