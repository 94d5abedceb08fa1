package org.bayesnodes.operation.predict;

import java.util.List;
import org.bayesnodes.data.group.Observation;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.picture.Figure;

/** One group's forecasts along one axis: a predictor, or the size of the new observation. */
public interface Slice {
  /** The forecasts at these points. */
  List<Figure.Band> bands(double... at);

  /** The forecast at one point. */
  Distribution forecast(double at);

  /** Where the observations lie along the axis. */
  List<Figure.Point> points(List<Observation> rows);
}
