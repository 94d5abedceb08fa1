package org.bayesnodes.math.distribution;

import org.apache.commons.numbers.gamma.LogBeta;

/** The Beta distribution of a share, with the mean α / (α + β). Both are above 0. */
public record Beta(double alpha, double beta) implements ParameterDistribution {
  private static final int STEP_LIMIT = 200;

  @Override
  public double mean() {
    return alpha / (alpha + beta);
  }

  public double variance() {
    return mean() * (beta / (alpha + beta)) / (alpha + beta + 1);
  }

  @Override
  public double sd() {
    return Math.sqrt(variance());
  }

  /** Where the density rises towards both ends, the end towards which it rises faster. */
  public double mode() {
    if (alpha > 1 && beta > 1) {
      return (alpha - 1) / ((alpha - 1) + (beta - 1));
    }
    return alpha == beta ? 0.5 : alpha < beta ? 0 : 1;
  }

  @Override
  public double logDensity(double x) {
    if (x > 0 && x < 1) {
      return logOddsDensity(x, 1 - x) - Math.log(x * (1 - x));
    }
    double near = x <= 0 ? alpha : beta;
    if (x < 0 || x > 1 || near > 1) {
      return Double.NEGATIVE_INFINITY;
    }
    return near == 1 ? Math.log(x == 0 ? beta : alpha) : Double.POSITIVE_INFINITY;
  }

  /** log(x^α rest^β / B(α, β)), where rest = 1 − x, as a negative binomial probability. */
  double logOddsDensity(double x, double rest) {
    return x < rest
        ? Math.log(alpha) + NegativeBinomial.of(beta, rest, x).logDensity(alpha)
        : Math.log(beta) + NegativeBinomial.of(alpha, x, rest).logDensity(beta);
  }

  @Override
  public double atMost(double x) {
    return x <= 0 ? 0 : x >= 1 ? 1 : below(x, 1 - x);
  }

  @Override
  public double atLeast(double x) {
    return x <= 0 ? 1 : x >= 1 ? 0 : mirrored().below(1 - x, x);
  }

  /** I_x(α, β), which is a negative binomial's tail. That keeps its digits for any α and β. */
  private double below(double x, double rest) {
    return NegativeBinomial.of(beta, rest, x).atLeast(alpha);
  }

  private Beta mirrored() {
    return new Beta(/* alpha= */ beta, /* beta= */ alpha);
  }

  @Override
  public double quantile(double probability) {
    return probability <= 0.5 ? share(logOddsAbove(probability)) : upperQuantile(1 - probability);
  }

  @Override
  public double upperQuantile(double tail) {
    return tail < 0.5 ? share(-mirrored().logOddsAbove(tail)) : quantile(1 - tail);
  }

  private static double share(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /**
   * The log odds with this tail below them, by Halley steps on the tail's logarithm. They are
   * infinite where a double cannot tell the share from 0 or 1.
   */
  private double logOddsAbove(double tail) {
    double t = guess(tail);
    for (int i = 0; i < STEP_LIMIT; i++) {
      double x = share(t);
      double rest = share(-t);
      double mass = below(x, rest);
      if (Math.abs(t) == Link.LIMIT && (mass < tail) == (t > 0)) {
        return t * Double.POSITIVE_INFINITY;
      }
      // f = log(mass / tail) is concave, with f″ = f′ (α rest − β x − f′).
      double slope = Math.exp(logOddsDensity(x, rest)) / mass;
      double newton = -Math.log(mass / tail) / slope;
      double bend = newton * (alpha * rest - beta * x - slope) / 2;
      double step = Math.abs(bend) < 0.5 ? newton / (1 + bend) : newton;
      if (!(mass > 1e-300 && Double.isFinite(step))) {
        step = (Math.log(alpha / beta) - t) / 2;
      }
      t = Math.max(-Link.LIMIT, Math.min(t + step, Link.LIMIT));
      // The error left is about the cube of the step, in units of the distribution's width.
      double curvature = Math.max(1, Math.max((alpha + beta) * x * rest, Math.min(alpha, beta)));
      if (Math.abs(step) * Math.sqrt(curvature) < 2e-6 || Math.abs(step) < 1e-14) {
        return t;
      }
    }
    throw new IllegalStateException("No quantile of " + this + " for the tail " + tail);
  }

  private double guess(double tail) {
    double z = Normal.quantile(tail);
    if (Math.min(alpha, beta) > 1 + z * z / 8) {
      // The log odds' cumulants are differences of polygamma functions, here to two terms.
      double a = 1 / (alpha - 0.5);
      double b = 1 / (beta - 0.5);
      return Math.log(b / a) + z * Math.sqrt(a + b) + (z * z - 1) * (b - a) / 6;
    }
    // The tail is at most exp(αt) / (α B(α, β)), so this lies below the quantile.
    double low = (Math.log(tail * alpha) + LogBeta.value(alpha, beta)) / alpha;
    return Math.max(-Link.LIMIT, Math.min(low, Link.LIMIT));
  }

  /** With p and q the share and its rest at the mode, the density is (x/p)^α ((1 − x)/q)^β. */
  @Override
  public Stretched stretched() {
    double p = mean();
    double q = beta / (alpha + beta);
    return new Stretched(
        Link.LOG_ODDS,
        Math.log(alpha / beta),
        Math.sqrt(1 / alpha + 1 / beta),
        z ->
            alpha * Stretched.excess(-logMix(p, q, -z))
                + beta * Stretched.excess(-logMix(q, p, z)));
  }

  /** log(fixed + moving × exp(z)), where fixed + moving = 1. */
  private static double logMix(double fixed, double moving, double z) {
    if (z > Link.LIMIT) {
      return z + Math.log(moving);
    }
    double change = moving * SmallArguments.expm1(z);
    return change > -0.5 ? SmallArguments.log1p(change) : Math.log(fixed + moving * Math.exp(z));
  }
}
