package org.bayesnodes.engine.format2;

import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.Score;
import org.bayesnodes.math.distribution.ScoredTogether;

/**
 * A number that lies at a bound or else, with some chance, a Gamma distance to one side of it. The
 * density is that of the second case alone.
 *
 * <p>That the bound is one was only learned from rows. So, as for {@link LogT}, a value on its
 * other side is very surprising, but does not turn a sum of log densities into −∞.
 *
 * @param side 1 where the other values lie above the bound, and −1 where they lie below
 */
record Hurdle(double bound, int side, double chance, Gamma distance) implements ScoredTogether {
  private static final double OTHER_SIDE = 1e-9;

  @Override
  public double mean() {
    return bound + side * chance * distance.mean();
  }

  @Override
  public double sd() {
    return distance.mean() * Math.sqrt(chance * (1 / distance.shape() + 1 - chance));
  }

  @Override
  public double logDensity(double x) {
    double away = side * (x - bound);
    return away >= 0
        ? Math.log(chance) + distance.logDensity(away)
        : Math.log(OTHER_SIDE * distance.mean()) - 2 * Math.log(distance.mean() - away);
  }

  @Override
  public double logLikelihood(double x) {
    return x == bound ? Math.log1p(-chance) : logDensity(x);
  }

  /** The value beyond which, seen from the bound, this probability lies. */
  private double leaving(double probability) {
    return probability >= chance
        ? bound
        : bound + side * distance.upperQuantile(probability / chance);
  }

  @Override
  public double quantile(double probability) {
    return leaving(side > 0 ? 1 - probability : probability);
  }

  @Override
  public double upperQuantile(double tail) {
    return leaving(side > 0 ? tail : 1 - tail);
  }

  @Override
  public Score score(double x) {
    double away = side * (x - bound);
    double nearer =
        away < 0
            ? OTHER_SIDE / (1 - away / distance.mean())
            : 1 - chance + chance * distance.atMost(away);
    double further = away <= 0 ? 1 : chance * distance.atLeast(away);
    return side > 0
        ? new Score(nearer, further, logLikelihood(x))
        : new Score(further, nearer, logLikelihood(x));
  }
}
