package org.bayesnodes.prediction;

import java.util.List;
import org.bayesnodes.distribution.Distribution;
import org.bayesnodes.group.Observation;
import org.bayesnodes.plot.Figure;

/** One group's forecasts along one axis: a predictor, or the size of the new observation. */
public interface Slice {
  /** The forecasts at these points. */
  List<Figure.Band> bands(double... at);

  /** The forecast at one point. */
  Distribution forecast(double at);

  /** Where the observations lie along the axis. */
  List<Figure.Point> points(List<Observation> rows);
}
