package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Score;
import org.bayesnodes.math.distribution.ScoredTogether;

/** A distribution whose mean is known better from elsewhere than from its shape. */
record WithMean(Distribution shape, double mean) implements ScoredTogether {
  @Override
  public double sd() {
    return shape.sd();
  }

  @Override
  public double logDensity(double x) {
    return shape.logDensity(x);
  }

  @Override
  public double logLikelihood(double x) {
    return shape.logLikelihood(x);
  }

  @Override
  public double quantile(double probability) {
    return shape.quantile(probability);
  }

  @Override
  public double upperQuantile(double tail) {
    return shape.upperQuantile(tail);
  }

  @Override
  public Score score(double x) {
    return shape.score(x);
  }
}
