package org.bayesnodes.model.counts;

import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.LogGamma;
import org.bayesnodes.contract.Population;
import org.bayesnodes.engine.conjugate.Family;
import org.bayesnodes.engine.conjugate.Observed;
import org.bayesnodes.engine.conjugate.Parameters;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.NegativeBinomial;
import org.bayesnodes.math.distribution.QuantileMemo;
import org.bayesnodes.math.distribution.Saddlepoint;
import org.jspecify.annotations.Nullable;

/** Poisson counts over an exposure, whose rate is Gamma(α, β). */
final class Poisson implements Family {
  private static final Parameters JEFFREYS = new Parameters(0.5, 0);

  private static final double[] LOG_FACTORIAL =
      IntStream.range(0, 64).mapToDouble(c -> LogGamma.value(c + 1.0)).toArray();

  /** A steady stream of rows has twice this mean weight, so this is a half-life of silence. */
  private static final double SILENT_WEIGHT = 0.25;

  private static final int MEMO_SLOTS = 2048;

  private final QuantileMemo below =
      new QuantileMemo(2 * MEMO_SLOTS, (shape, p) -> new Gamma(shape, 1).quantile(p));
  private final QuantileMemo above =
      new QuantileMemo(MEMO_SLOTS, (shape, p) -> new Gamma(shape, 1).upperQuantile(p));

  @Override
  public Wording wording() {
    return new Wording(
        "Rate",
        "the estimated rate, in events per unit of exposure.",
        "the Gamma posterior's shape: the prior's, plus the events over the dispersion.",
        "the Gamma posterior's rate, which is 0 or more and not a scale: the prior's, plus the"
            + " exposure over the dispersion.",
        "it has no usable row with an exposure above 0, and the prior alone gives no rate.");
  }

  @Override
  public double variance(double mean) {
    return mean;
  }

  @Override
  public double most() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public Parameters jeffreys() {
    return JEFFREYS;
  }

  @Override
  public double betaGain(double count, double exposure) {
    return exposure;
  }

  @Override
  public double strength(Parameters parameters) {
    return parameters.beta();
  }

  @Override
  public boolean isProper(Parameters parameters) {
    return distribution(parameters).isProper();
  }

  @Override
  public Gamma distribution(Parameters parameters) {
    return new Gamma(parameters.alpha(), parameters.beta());
  }

  @Override
  public double mode(Parameters parameters) {
    return distribution(parameters).mode();
  }

  @Override
  public double squaredSd(Parameters parameters) {
    return parameters.alpha() / parameters.beta() / parameters.beta();
  }

  @Override
  public double quantile(Parameters parameters, double probability) {
    return below.of(parameters.alpha(), probability) / parameters.beta();
  }

  @Override
  public double upperQuantile(Parameters parameters, double tail) {
    return above.of(parameters.alpha(), tail) / parameters.beta();
  }

  /** λ^count exp(−λ × exposure). */
  @Override
  public Distribution likelihood(double count, double exposure) {
    return new Gamma(count + 1, exposure);
  }

  /** The negative binomial with the mean μ = αe/β and the variance Dμ + μ²/α = μ(D + e/β). */
  @Override
  public Distribution forecast(Parameters posterior, double exposure, double dispersion) {
    double odds = exposure / posterior.beta();
    double size = posterior.alpha() / (1 + (dispersion - 1) / odds);
    return dispersion > 1 && size > 0
        ? NegativeBinomial.of(size, 1, dispersion - 1 + odds)
        : NegativeBinomial.of(posterior.alpha(), posterior.beta(), exposure);
  }

  @Override
  public @Nullable Parameters learn(Population<Observed> groups) {
    return PriorLearner.learn(groups);
  }

  /**
   * With β = 0 the mean is (α + C)/E, which grows without bound as a silent group's C and E fade.
   * So once they have faded by a further factor f, the prior gets the β that holds the mean where
   * it was, at (α + C/f)/(E/f). The interval goes on widening.
   */
  @Override
  public Parameters besideFaded(
      Parameters prior, double count, double exposure, double meanWeight) {
    double kept = meanWeight / SILENT_WEIGHT;
    if (prior.beta() > 0 || !(kept < 1 && exposure > 0)) {
      return prior;
    }
    double rate = (1 - kept) * prior.alpha() * (exposure / (prior.alpha() * kept + count));
    return new Parameters(prior.alpha(), Double.isFinite(rate) ? rate : 0);
  }

  @Override
  public double logTotal(Parameters prior, double count, double exposure) {
    return NegativeBinomial.of(prior.alpha(), prior.beta(), exposure).logDensity(count);
  }

  /** c log e − log c!, where for a large c the logarithms are joined before they cancel. */
  @Override
  public double logFactor(double count, double exposure) {
    if (count >= LOG_FACTORIAL.length) {
      return Saddlepoint.logPeak(count) + count * (1 - Math.log(count / exposure));
    }
    double logPower = exposure == 1 || count == 0 ? 0 : count * Math.log(exposure);
    return logPower - LOG_FACTORIAL[(int) count];
  }

  /** A binomial probability, as Poisson probabilities at the pooled rate. */
  @Override
  public double logSplit(double count, double exposure, double otherCount, double otherExposure) {
    double all = count + otherCount;
    double total = exposure + otherExposure;
    return logPoisson(count, all * (exposure / total))
        + logPoisson(otherCount, all * (otherExposure / total))
        - Saddlepoint.logPeak(all);
  }

  private static double logPoisson(double count, double mean) {
    return Saddlepoint.logPeak(count) - Saddlepoint.deviance(count, mean);
  }
}
