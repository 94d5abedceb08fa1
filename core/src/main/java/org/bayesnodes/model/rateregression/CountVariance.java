package org.bayesnodes.model.rateregression;

/**
 * The variance μ + kμ^p of a count with the mean μ. It is kept as μ + μ²c, with c = excess ×
 * (μ/typical)^(p − 2), so that the excess means the same for any p and any size of count.
 *
 * @param excess c at the typical mean, which is 0 for Poisson counts
 * @param logTypical the logarithm of that mean
 */
record CountVariance(double excess, double power, double logTypical) {
  /** c, the squared coefficient of variation that a count has beyond Poisson's. */
  double excessAt(double logMean) {
    return excess * Math.exp((power - 2) * (logMean - logTypical));
  }

  /** k. */
  double factor() {
    return excessAt(0);
  }

  /** The variance over the mean, at the typical mean. */
  double dispersion() {
    return 1 + excess * Math.exp(logTypical);
  }

  /** μ² over the variance: what a row knows of the logarithm of its mean. */
  double information(double logMean) {
    return 1 / (Math.exp(-logMean) + excessAt(logMean));
  }
}
