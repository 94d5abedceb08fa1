package org.bayesnodes.math.distribution;

/**
 * The Gamma distribution with mean shape / rate. With a rate of 0 it is improper, and serves only
 * as a prior.
 */
public record Gamma(double shape, double rate) implements ParameterDistribution {
  @Override
  public boolean isProper() {
    return Double.isFinite(shape / rate);
  }

  @Override
  public double mean() {
    return shape / rate;
  }

  @Override
  public double sd() {
    return Math.sqrt(shape) / rate;
  }

  public double mode() {
    return Math.max(0, shape - 1) / rate;
  }

  /** The density is shape / x × Poisson(shape | rate × x), which does not cancel at any shape. */
  @Override
  public double logDensity(double x) {
    if (x <= 0) {
      return x < 0 || shape > 1
          ? Double.NEGATIVE_INFINITY
          : shape == 1 ? Math.log(rate) : Double.POSITIVE_INFINITY;
    }
    if (rate == 0) {
      return (shape - 1) * Math.log(x);
    }
    return Math.log(shape)
        - Math.log(x)
        + Saddlepoint.logPeak(shape)
        - Saddlepoint.deviance(shape, scaled(x));
  }

  @Override
  public double atMost(double x) {
    return GammaTail.below(shape, scaled(x));
  }

  @Override
  public double atLeast(double x) {
    return GammaTail.above(shape, scaled(x));
  }

  @Override
  public double quantile(double probability) {
    return GammaQuantile.below(probability).of(shape) / rate;
  }

  @Override
  public double upperQuantile(double tail) {
    return GammaQuantile.above(tail).of(shape) / rate;
  }

  @Override
  public Stretched stretched() {
    return new Stretched(
        Link.LOG,
        Math.log(shape) - Math.log(rate),
        1 / Math.sqrt(shape),
        z -> shape * Stretched.excess(z));
  }

  private double scaled(double x) {
    return Math.min(rate * Math.max(0, x), Double.MAX_VALUE);
  }
}
