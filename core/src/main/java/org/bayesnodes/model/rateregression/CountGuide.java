package org.bayesnodes.model.rateregression;

import org.bayesnodes.engine.additive.AdditiveModel;
import org.bayesnodes.engine.curves.Guide;
import org.bayesnodes.engine.curves.KeptRows;

/** About the guide's mean μ, a count y has the working residual y/μ − 1. */
record CountGuide(AdditiveModel<CountNoise> model) implements Guide {
  @Override
  public void weigh(KeptRows rows, int from, int to, double[] residuals, double[] information) {
    double[] means = model.means(rows.columns(from, to));
    CountVariance variance = model.noise().variance();
    for (int i = from; i < to; i++) {
      double logMean = logMean(rows, i, means[i - from]);
      residuals[i] = rows.second(i) * Math.exp(-logMean) - 1;
      information[i] = variance.information(logMean);
    }
  }

  @Override
  public double second(KeptRows rows, int row, double residual) {
    return mean(rows, row) * (1 + residual);
  }

  @Override
  public double moved(KeptRows rows, int row, double change) {
    return rows.second(row) + mean(rows, row) * change;
  }

  private double mean(KeptRows rows, int row) {
    double[] x = rows.x(row, new double[rows.settings().width()]);
    return Math.exp(logMean(rows, row, model.mean(x)));
  }

  private double logMean(KeptRows rows, int row, double linear) {
    return model.noise().logRate(linear) + Math.log(rows.size(row));
  }
}
