package org.bayesnodes.contract;

import org.bayesnodes.math.distribution.Distribution;

/** Forecasts that also know how uncertain the curve itself is. */
public interface CurveForecasts extends Forecasts {
  /** The distribution of the curve's own value, by the row's position in the run. */
  Distribution curve(int row);

  default void curveIntervals(double level, double[] lowers, double[] uppers, int at) {
    for (int i = 0; i < count(); i++) {
      Forecasts.put(curve(i).interval(level), lowers, uppers, at + i);
    }
  }
}
