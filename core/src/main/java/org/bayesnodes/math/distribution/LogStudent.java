package org.bayesnodes.math.distribution;

/**
 * exp(centre + scale × T): a log-normal whose scale was estimated. Strictly that has no moments, so
 * they are the log-normal's.
 */
public record LogStudent(double centre, double scale, StudentT standard) implements ScoredTogether {
  @Override
  public double mean() {
    return Math.exp(centre + scale * scale / 2);
  }

  @Override
  public double sd() {
    return mean() * Math.sqrt(Math.expm1(scale * scale));
  }

  @Override
  public double logDensity(double x) {
    return x > 0
        ? standard.logDensity((Math.log(x) - centre) / scale) - Math.log(scale) - Math.log(x)
        : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double quantile(double probability) {
    return Math.exp(centre + scale * standard.quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return Math.exp(centre - scale * standard.quantile(tail));
  }

  @Override
  public Score score(double x) {
    if (x <= 0) {
      return new Score(0, 1, Double.NEGATIVE_INFINITY);
    }
    Score log = standard.score(Math.log(x) - centre, scale);
    return new Score(log.atMost(), log.atLeast(), log.logDensity() - Math.log(x));
  }
}
