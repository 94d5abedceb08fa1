package org.bayesnodes.math.distribution;

/** centre + scale × T, where T is a standard Student-t or normal variable. */
public record ScaledT(double centre, double scale, StudentT standard) implements ScoredTogether {
  @Override
  public double mean() {
    return centre;
  }

  @Override
  public double sd() {
    return scale * standard.sd();
  }

  @Override
  public double logDensity(double x) {
    return standard.logDensity((x - centre) / scale) - Math.log(scale);
  }

  @Override
  public double density(double x) {
    return standard.density((x - centre) / scale) / scale;
  }

  @Override
  public double quantile(double probability) {
    return centre + standard.quantile(probability) * scale;
  }

  @Override
  public double upperQuantile(double tail) {
    return centre - standard.quantile(tail) * scale;
  }

  @Override
  public Score score(double x) {
    return standard.score(x - centre, scale);
  }
}
