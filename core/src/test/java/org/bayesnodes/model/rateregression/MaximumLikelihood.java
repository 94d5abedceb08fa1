package org.bayesnodes.model.rateregression;

import java.util.Arrays;
import org.apache.commons.numbers.gamma.Digamma;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** The textbook Poisson or negative-binomial regression, by Fisher scoring, as a reference. */
@SuppressWarnings("ArrayRecordComponent") // The arrays are only read.
record MaximumLikelihood(double[] coefficients, double[] errors) {
  /** The design's first column is the intercept. */
  static MaximumLikelihood of(double[][] design, double[] y, double[] exposure, boolean lumpy) {
    int p = design[0].length;
    double[] b = new double[p];
    b[0] = Math.log(Arrays.stream(y).sum() / Arrays.stream(exposure).sum());
    double[] means = new double[y.length];
    double size = Double.POSITIVE_INFINITY;
    DMatrixRMaj covariance = new DMatrixRMaj(p, p);
    for (int round = 0; round < 12; round++) {
      covariance.zero();
      double[] score = new double[p];
      for (int i = 0; i < y.length; i++) {
        double[] x = design[i];
        double eta = 0;
        for (int j = 0; j < p; j++) {
          eta += x[j] * b[j];
        }
        means[i] = exposure[i] * Math.exp(eta);
        double damping = 1 / (1 + means[i] / size);
        for (int j = 0; j < p; j++) {
          score[j] += x[j] * (y[i] - means[i]) * damping;
          for (int k = 0; k < p; k++) {
            covariance.add(j, k, x[j] * x[k] * means[i] * damping);
          }
        }
      }
      CommonOps_DDRM.invert(covariance);
      for (int j = 0; j < p; j++) {
        for (int k = 0; k < p; k++) {
          b[j] += covariance.get(j, k) * score[k];
        }
      }
      size = lumpy && (round == 5 || round == 8) ? size(y, means) : size;
    }
    double[] errors = new double[p];
    Arrays.setAll(errors, j -> Math.sqrt(covariance.get(j, j)));
    return new MaximumLikelihood(b, errors);
  }

  /** The root of the score in the size, by bisection. */
  private static double size(double[] y, double[] means) {
    double low = 0.05;
    double high = 1000;
    while (high > 1.001 * low) {
      double r = Math.sqrt(low * high);
      double score = -y.length * Digamma.value(r);
      for (int i = 0; i < y.length; i++) {
        score +=
            Digamma.value(y[i] + r)
                + Math.log(r / (r + means[i]))
                + (means[i] - y[i]) / (r + means[i]);
      }
      low = score > 0 ? r : low;
      high = score > 0 ? high : r;
    }
    return low;
  }
}
