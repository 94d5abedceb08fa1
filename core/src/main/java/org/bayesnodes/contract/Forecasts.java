package org.bayesnodes.contract;

import org.bayesnodes.base.value.Cells;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Interval;

/**
 * The predictive distributions of a run of rows. A model may override the methods on whole runs
 * with faster ones. Those write from position {@code at} on, and never an infinite number.
 */
public interface Forecasts {
  int count();

  /** The distribution of a new observation, by its position in the run. */
  Distribution observation(int row);

  default void moments(double[] means, double[] sds, int at) {
    for (int i = 0; i < count(); i++) {
      Distribution forecast = observation(i);
      means[at + i] = Cells.finite(forecast.mean());
      sds[at + i] = Cells.finite(forecast.sd());
    }
  }

  default void intervals(double level, double[] lowers, double[] uppers, int at) {
    for (int i = 0; i < count(); i++) {
      put(observation(i).interval(level), lowers, uppers, at + i);
    }
  }

  default void quantiles(double probability, double[] quantiles, int at) {
    for (int i = 0; i < count(); i++) {
      quantiles[at + i] = Cells.finite(observation(i).quantile(probability));
    }
  }

  /** The forecasts that are these distributions. */
  static Forecasts of(Distribution[] observations) {
    return new Forecasts() {
      @Override
      public int count() {
        return observations.length;
      }

      @Override
      public Distribution observation(int row) {
        return observations[row];
      }
    };
  }

  /** Writes both ends of an interval. */
  static void put(Interval interval, double[] lowers, double[] uppers, int at) {
    lowers[at] = Cells.finite(interval.lower());
    uppers[at] = Cells.finite(interval.upper());
  }
}
