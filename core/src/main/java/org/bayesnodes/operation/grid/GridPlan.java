package org.bayesnodes.operation.grid;

import java.util.List;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.data.table.Days;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.operation.predict.Slice;
import org.bayesnodes.picture.Figure;
import org.jspecify.annotations.Nullable;

/**
 * What the grid shows of one group.
 *
 * @param x the range of the predictor, or of the size
 * @param steps the number of points in that range
 * @param whole whether they are rounded to whole numbers
 * @param ahead a series' next times, if they are the points; else none
 */
record GridPlan(
    int group,
    Slice slice,
    Range x,
    int steps,
    boolean whole,
    ValueAxis values,
    List<Double> ahead) {
  GridPlan(int group, Slice slice, Range x, int steps, boolean whole, ValueAxis values) {
    this(group, slice, x, steps, whole, values, List.of());
  }

  double point(int step) {
    if (!ahead.isEmpty()) {
      return ahead.get(step);
    }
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
