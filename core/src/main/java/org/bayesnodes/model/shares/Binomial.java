package org.bayesnodes.model.shares;

import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.conjugate.Family;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.math.distribution.Beta;
import org.bayesnodes.math.distribution.BetaBinomial;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.SmallArguments;
import org.jspecify.annotations.Nullable;

/** Binomial successes in a number of trials, whose share is Beta(α, β). */
final class Binomial implements Family {
  private static final Parameters JEFFREYS = new Parameters(0.5, 0.5);

  /** At 1, a row's trials would all succeed or all fail, and no other count would be possible. */
  private static final double MOST_CORRELATION = 0.95;

  @Override
  public Family.Wording wording() {
    return new Family.Wording(
        "Share",
        "the estimated share of successes, from 0 to 1.",
        "the Beta posterior's first shape: the prior's, plus the successes over the dispersion.",
        "the Beta posterior's second shape: the prior's, plus the failures over the dispersion.",
        "its Beta is 0, and must be above 0 for a share.");
  }

  @Override
  public double variance(double mean) {
    return Math.max(0, mean * (1 - mean));
  }

  @Override
  public double estimatedVariance(double mean, double trials) {
    return trials > 1 ? variance(mean) * trials / (trials - 1) : 0;
  }

  /** That of trials which all succeed or all fail together. So single trials have no dispersion. */
  @Override
  public double mostDispersion(double trials) {
    return trials;
  }

  @Override
  public double most() {
    return 1;
  }

  @Override
  public Parameters jeffreys() {
    return JEFFREYS;
  }

  /** Faded sums of successes may exceed those of their trials by a rounding error. */
  @Override
  public double betaGain(double successes, double trials) {
    return Math.max(0, trials - successes);
  }

  @Override
  public double strength(Parameters parameters) {
    return parameters.alpha() + parameters.beta();
  }

  @Override
  public boolean isProper(Parameters parameters) {
    return parameters.alpha() > 0 && parameters.beta() > 0;
  }

  @Override
  public Beta distribution(Parameters parameters) {
    return new Beta(parameters.alpha(), parameters.beta());
  }

  @Override
  public double mode(Parameters parameters) {
    return distribution(parameters).mode();
  }

  @Override
  public double squaredSd(Parameters parameters) {
    return distribution(parameters).variance();
  }

  /** p^successes (1 − p)^failures. */
  @Override
  public Distribution likelihood(double successes, double trials) {
    return new Beta(successes + 1, betaGain(successes, trials) + 1);
  }

  /**
   * A dispersion D is a correlation ρ = (D − 1)/(n − 1) between a row's n trials. The posterior's
   * uncertainty is another, 1/(α + β + 1). The beta-binomial with the same mean and the strength s
   * has both, where s/(s + 1) is the product of 1 less each.
   */
  @Override
  public Distribution forecast(Parameters posterior, double size, double dispersion) {
    double trials = Math.rint(size);
    double correlation =
        trials > 1 ? Math.min((dispersion - 1) / (trials - 1), MOST_CORRELATION) : 0;
    double kept = (1 - correlation) / (1 + correlation * strength(posterior));
    return new BetaBinomial(trials, kept * posterior.alpha(), kept * posterior.beta());
  }

  @Override
  public @Nullable Parameters learn(Population<Observed> groups) {
    return SharePriorLearner.learn(groups);
  }

  @Override
  public double logTotal(Parameters prior, double successes, double trials) {
    return new BetaBinomial(trials, prior.alpha(), prior.beta()).logDensity(successes);
  }

  /** log C(n, k): the binomial probability at the row's own share, without the powers of that. */
  @Override
  public double logFactor(double successes, double trials) {
    double failures = trials - successes;
    if (successes == 0 || failures == 0) {
      return 0;
    }
    double p = successes / trials;
    double q = failures / trials;
    return BetaBinomial.logBinomial(successes, failures, p, q)
        - successes * (p < q ? Math.log(p) : SmallArguments.log1p(-q))
        - failures * (p < q ? SmallArguments.log1p(-p) : Math.log(q));
  }

  /** A hypergeometric probability, as binomial probabilities at the pooled share. */
  @Override
  public double logSplit(
      double successes, double trials, double otherSuccesses, double otherTrials) {
    double failures = trials - successes;
    double otherFailures = otherTrials - otherSuccesses;
    double p = (successes + otherSuccesses) / (trials + otherTrials);
    double q = (failures + otherFailures) / (trials + otherTrials);
    return BetaBinomial.logBinomial(successes, failures, p, q)
        + BetaBinomial.logBinomial(otherSuccesses, otherFailures, p, q)
        - BetaBinomial.logBinomial(successes + otherSuccesses, failures + otherFailures, p, q);
  }
}
