package org.bayesnodes.math.distribution;

/** A number whose {@link Link} has a known distribution, times a factor. Its moments are given. */
public record Linked(Distribution stretched, Link link, double factor, double mean, double sd)
    implements ScoredTogether {
  @Override
  public double logDensity(double x) {
    double t = link.of(x / factor);
    return Double.isFinite(t)
        ? stretched.logDensity(t) - Math.log(factor * link.slope(t))
        : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double quantile(double probability) {
    return factor * link.value(stretched.quantile(probability));
  }

  @Override
  public double upperQuantile(double tail) {
    return factor * link.value(stretched.upperQuantile(tail));
  }

  @Override
  public Score score(double x) {
    double t = link.of(x / factor);
    if (Double.isInfinite(t)) {
      return new Score(t > 0 ? 1 : 0, t > 0 ? 0 : 1, Double.NEGATIVE_INFINITY);
    }
    Score score = stretched.score(t);
    return new Score(
        score.atMost(), score.atLeast(), score.logDensity() - Math.log(factor * link.slope(t)));
  }
}
