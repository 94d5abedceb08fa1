package org.bayesnodes.operation.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.Series;
import org.bayesnodes.data.group.Observation;
import org.bayesnodes.operation.predict.CurveSlice;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.Stretch;
import org.jspecify.annotations.Nullable;

/** Shows a series' next steps after as much of its past as leaves them readable. */
final class ForecastPanel {
  /** The past has twice the steps of the forecast, and at least these. */
  private static final int LEAST_PAST = 24;

  private ForecastPanel() {}

  /** The times of the past that is shown. */
  static double[] past(GridPlan plan) {
    CurveSlice slice = (CurveSlice) plan.slice();
    Series series = Objects.requireNonNull(slice.series());
    return Arrays.stream(series.latest(Math.max(LEAST_PAST, 2 * plan.steps())))
        .filter(time -> time >= slice.observed().from())
        .toArray();
  }

  static Figure.CurvePanel of(
      String title,
      String xLabel,
      String yLabel,
      GridPlan plan,
      @Nullable Range y,
      List<Observation> rows) {
    CurveSlice slice = (CurveSlice) plan.slice();
    double[] past = past(plan);
    double[] next = plan.ahead().stream().mapToDouble(time -> time).toArray();
    Range x = new Range(past[0], plan.x().to());
    List<Figure.Point> points =
        slice.points(rows).stream().filter(point -> x.contains(point.x())).toList();
    Range values =
        DoubleStream.concat(
                DoubleStream.concat(
                    points.stream().mapToDouble(Figure.Point::y),
                    slice.bands(past).stream().mapToDouble(Figure.Band::mean)),
                slice.bands(next).stream()
                    .flatMapToDouble(
                        band ->
                            DoubleStream.of(
                                band.mean(), band.interval().lower(), band.interval().upper())))
            .filter(value -> Math.abs(value) < 1e300)
            .mapToObj(value -> new Range(value, value))
            .reduce(Range::union)
            .orElse(plan.values().range());
    return new Figure.CurvePanel(
        title,
        xLabel,
        yLabel,
        CurveSlice.padded(x, 0.02),
        y == null ? CurveSlice.padded(values, 0.05) : CurveSlice.padded(y, 0),
        slice.observed(),
        at -> slice.bands(at).get(0),
        points,
        slice.scale(),
        new Figure.Detail(
            Stretch.NONE,
            Stretch.NONE,
            DoubleStream.concat(Arrays.stream(past), Arrays.stream(next)).boxed().toList(),
            "",
            List.of()));
  }
}
