package org.bayesnodes.prediction;

import org.bayesnodes.counts.Gamma;
import org.bayesnodes.counts.RatePosterior;
import org.bayesnodes.distribution.NegativeBinomial;
import org.bayesnodes.distribution.Score;
import org.bayesnodes.posterior.Groups;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Gaps;
import org.bayesnodes.table.Quantity;
import org.jspecify.annotations.Nullable;

/** Forecasts and scores counts: each is negative binomial over its row's exposure. */
final class CountForecaster implements Forecaster {
  private final RatePosterior posterior;
  private final PredictorSettings settings;
  private final int exposure;
  private int exposureSlot = -1;

  CountForecaster(RatePosterior posterior, PredictorSettings settings, int exposure) {
    this.posterior = posterior;
    this.settings = settings;
    this.exposure = exposure;
  }

  @Override
  public Groups groups() {
    return posterior.groups();
  }

  @Override
  public void choose(Gaps inputs) {
    exposureSlot = inputs.need(exposure, Quantity.EXPOSURE);
  }

  @Override
  public boolean knows(int group) {
    return posterior.of(group) != null;
  }

  @Override
  public void forecast(Block block, int[] groups, double @Nullable [] observed, Results results) {
    double tail = (1 - settings.level()) / 2;
    double[] means = results.of(Results.Part.PREDICTION);
    double[] sds = results.of(Results.Part.SD);
    double[] lowers = results.of(Results.Part.LOWER);
    double[] uppers = results.of(Results.Part.UPPER);
    for (int i = 0; i < groups.length; i++) {
      Gamma rate = groups[i] < 0 ? null : posterior.of(groups[i]);
      if (rate == null) {
        continue;
      }
      NegativeBinomial count = rate.forecast(exposureSlot < 0 ? 1 : block.numbers(exposureSlot)[i]);
      means[i] = count.mean();
      sds[i] = count.sd();
      lowers[i] = count.quantile(tail);
      uppers[i] = count.quantile(1 - tail);
      if (settings.quantile() != null) {
        results.of(Results.Part.QUANTILE)[i] = count.quantile(settings.quantile());
      }
      if (observed != null) {
        results.score(i, Double.isNaN(observed[i]) ? Score.NONE : count.score(observed[i]));
      }
    }
  }
}
