package org.bayesnodes.operation.predict;

import java.util.Arrays;
import java.util.List;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.data.group.Observation;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.picture.Figure;

/** The forecasts of a model without predictors, along the size of the new observation. */
public record SizeSlice(ParameterFit fit, double level) implements Slice {
  private static final Interval NO_CURVE = new Interval(Double.NaN, Double.NaN);

  @Override
  public List<Figure.Band> bands(double... at) {
    return Arrays.stream(at)
        .mapToObj(this::forecast)
        .map(forecast -> new Figure.Band(forecast, forecast.interval(level), NO_CURVE))
        .toList();
  }

  @Override
  public Distribution forecast(double at) {
    return fit.forecast(at);
  }

  /** The values that a measurement of this weight is likely to take. */
  public Range defaultY(double weight) {
    Distribution forecast = forecast(weight);
    Interval likely = forecast.interval(level);
    double mean = forecast.mean();
    double margin = (likely.upper() - likely.lower()) / 4;
    return margin > 0 && Double.isFinite(margin)
        ? new Range(likely.lower() - margin, likely.upper() + margin)
        : new Range(mean - 1 - Math.abs(mean), mean + 1 + Math.abs(mean));
  }

  @Override
  public List<Figure.Point> points(List<Observation> rows) {
    return rows.stream().map(row -> new Figure.Point(row.size(), row.response())).toList();
  }
}
