package org.bayesnodes.engine.fit;

import java.util.Arrays;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.sample.Observations;

/** Makes a curve's predictions add up to what was observed, by the likeliest change of it. */
final class Totals {
  private Totals() {}

  /** What a row's y counts by in a total. An exposure is in its y already, and a weight is not. */
  static double weight(Likelihood likelihood, double size) {
    return size / likelihood.multiple(size);
  }

  /** Each row's count times that weight, or 0 where it was set aside. */
  static double[] weights(Fitting fitting) {
    Observations rows = fitting.frame.rows;
    double[] weights = new double[rows.length()];
    Arrays.setAll(
        weights,
        i ->
            fitting.noise.aside[i]
                ? 0
                : rows.count()[i] * weight(fitting.likelihood(), rows.size()[i]));
    return weights;
  }

  /** The estimate under which the rows' predictions add up as these values do, plus a gap. */
  static Estimate matched(
      Estimate estimate, Points points, Fitting fitting, double[] values, double gap) {
    Likelihood likelihood = fitting.likelihood();
    double[] sizes = fitting.frame.rows.size();
    double[] weights = weights(fitting);
    Gaussian posterior = estimate.posterior();
    for (int step = 0; step < (fitting.bends() ? 3 : 1); step++) {
      double[] mean = posterior.mean();
      double[] gradient = new double[mean.length];
      double[] sums = {gap, 0};
      points.forEach(
          block -> {
            for (int k = 0; k < block.rows; k++) {
              int i = block.first + k;
              double eta = block.dot(k, mean);
              double slope = weights[i] * likelihood.slope(eta, sizes[i]);
              sums[0] +=
                  weights[i] > 0 ? weights[i] * (values[i] - likelihood.mean(eta, sizes[i])) : 0;
              sums[1] += slope;
              block.basis.addTo(gradient, slope, block.starts[k], block.starts[k + 1]);
            }
          });
      Arrays.setAll(gradient, k -> gradient[k] / sums[1]);
      double change = sums[0] / sums[1];
      posterior =
          posterior.shifted(
              gradient, fitting.bends() ? Math.log1p(Math.max(-0.5, change)) : change);
      if (Math.abs(change) < 1e-4) {
        break;
      }
    }
    return estimate.with(posterior);
  }
}
