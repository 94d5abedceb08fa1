package org.bayesnodes.math.distribution;

/**
 * A number that is recorded in coarse steps. A value stands for all within half a step of it, so it
 * is unusual only if all of those are.
 */
public record Rounded(Distribution exact, double step) implements ScoredTogether {
  /** A step of 0 leaves the distribution as it is. */
  public static Distribution of(Distribution exact, double step) {
    return step == 0 ? exact : new Rounded(exact, step);
  }

  @Override
  public double mean() {
    return exact.mean();
  }

  @Override
  public double sd() {
    return Math.hypot(exact.sd(), step / Math.sqrt(12));
  }

  @Override
  public double logDensity(double x) {
    return score(x).logDensity();
  }

  @Override
  public double quantile(double probability) {
    return exact.quantile(probability) + step * (probability - 0.5);
  }

  @Override
  public double upperQuantile(double tail) {
    return exact.upperQuantile(tail) + step * (0.5 - tail);
  }

  @Override
  public Score score(double x) {
    Score low = exact.score(x - step / 2);
    Score high = exact.score(x + step / 2);
    double mass =
        low.atMost() < 0.5 ? high.atMost() - low.atMost() : low.atLeast() - high.atLeast();
    return new Score(
        high.atMost(), low.atLeast(), Math.log(Math.max(mass, Double.MIN_NORMAL)) - Math.log(step));
  }
}
