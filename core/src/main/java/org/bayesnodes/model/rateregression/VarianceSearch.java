package org.bayesnodes.model.rateregression;

import org.bayesnodes.math.distribution.NegativeBinomial;
import org.bayesnodes.math.distribution.Saddlepoint;
import org.bayesnodes.math.distribution.SmallArguments;

/**
 * Learns the {@link CountVariance} from the counts about their fitted means.
 *
 * <p>A row adds log NB(y | μ, 1/c) + h/2 × log(1 + cμ) to the log likelihood. The second part, with
 * the leverage h, is Cox and Reid's allowance for the curve having been fitted to the same row. A
 * priori, Poisson counts are as likely as lumpier ones; then √excess is half-Cauchy and p normal.
 */
final class VarianceSearch {
  /** The scale of the half-Cauchy prior of √excess. */
  private static final double SPREAD_PRIOR = 0.5;

  private static final double POWER_PRIOR = 1.7;
  private static final double POWER_PRIOR_SD = 0.5;

  /**
   * Outside these, zeros beside large counts or one wild count would pass for noise too cheaply.
   */
  private static final double LEAST_POWER = 1;

  private static final double MOST_POWER = 2;
  private static final int MOST_STEPS = 12;

  /** A step that promises less log density than this is the last. */
  private static final double SETTLED = 0.05;

  /** The change of log c by which derivatives are taken. */
  private static final double NUDGE = 0.02;

  /** Up to this count a product is quicker than the gamma function. */
  private static final int SMALL_COUNT = 12;

  private final double[] counts;
  private final double[] weights;
  private double logExcess;
  private double power = POWER_PRIOR;
  private double logTypical;
  private double logExcessVariance;
  private double lumpyProbability = 1;

  /**
   * @param weights how much each row counts, with a mean of 1
   */
  VarianceSearch(double[] counts, double[] weights, double firstExcess) {
    this.counts = counts;
    this.weights = weights;
    logExcess = Math.log(firstExcess);
  }

  /** Moves to the posterior's mode, from where the last call ended. */
  void learn(double[] logMeans, double[] leverages) {
    centre(logMeans);
    for (int step = 0; step < MOST_STEPS; step++) {
      if (step(logMeans, leverages) < SETTLED) {
        break;
      }
    }
  }

  /** The typical mean is the geometric one, in which rows that expect few events count less. */
  private void centre(double[] logMeans) {
    double sum = 0;
    double total = 0;
    for (int i = 0; i < counts.length; i++) {
      double weight = weights[i] / (1 + Math.exp(-logMeans[i]));
      sum += weight * logMeans[i];
      total += weight;
    }
    logTypical = sum / total;
  }

  /**
   * One Newton step in log excess and p, which gives the gain that it promised. A row depends on
   * both through log c alone, so three passes give all derivatives, where a general optimiser needs
   * dozens.
   */
  private double step(double[] logMeans, double[] leverages) {
    double odds = Math.exp(logExcess) / (SPREAD_PRIOR * SPREAD_PRIOR);
    double share = odds / (1 + odds);
    double z = (power - POWER_PRIOR) / POWER_PRIOR_SD;
    double logRatio = Math.log(Math.sqrt(odds) / (1 + odds) / Math.PI) - z * z / 2;
    double byExcess = 0.5 - share;
    double byPower = -z / POWER_PRIOR_SD;
    double bendExcess = 0;
    double bendBoth = 0;
    double bendPower = 0;
    double nudged = Math.exp(NUDGE);
    for (int i = 0; i < counts.length; i++) {
      double mean = Math.exp(logMeans[i]);
      double distance = logMeans[i] - logTypical;
      double c = Math.exp(logExcess + (power - 2) * distance);
      double below = logLikelihood(counts[i], mean, c / nudged, leverages[i]);
      double here = logLikelihood(counts[i], mean, c, leverages[i]);
      double above = logLikelihood(counts[i], mean, c * nudged, leverages[i]);
      double slope = weights[i] * (above - below) / (2 * NUDGE);
      double bend = weights[i] * (2 * here - above - below) / (NUDGE * NUDGE);
      double poisson = Saddlepoint.logPeak(counts[i]) - Saddlepoint.deviance(counts[i], mean);
      logRatio += weights[i] * (here - poisson);
      byExcess += slope;
      byPower += slope * distance;
      bendExcess += bend;
      bendBoth += bend * distance;
      bendPower += bend * distance * distance;
    }
    // Far from the mode the surface may bend the wrong way. These bounds keep each step uphill.
    bendExcess = Math.max(bendExcess + share * (1 - share), Math.max(0.25, Math.abs(byExcess) / 2));
    bendPower = Math.max(0, bendPower) + 1 / (POWER_PRIOR_SD * POWER_PRIOR_SD);
    double most = 0.9 * Math.sqrt(bendExcess * bendPower);
    bendBoth = clamp(bendBoth, -most, most);
    double determinant = bendExcess * bendPower - bendBoth * bendBoth;
    double powerStep = (bendExcess * byPower - bendBoth * byExcess) / determinant;
    powerStep = clamp(power + clamp(powerStep, -0.5, 0.5), LEAST_POWER, MOST_POWER) - power;
    double excessStep = clamp((byExcess - bendBoth * powerStep) / bendExcess, -2, 2);
    logExcess += excessStep;
    power += powerStep;
    logExcessVariance = 1 / bendExcess;
    double promised = (byExcess * excessStep + byPower * powerStep) / 2;
    // Laplace's method gives the evidence against Poisson counts.
    logRatio += promised + Math.log(2 * Math.PI / determinant) / 2 - Math.log(POWER_PRIOR_SD);
    lumpyProbability = 1 / (1 + Math.exp(-logRatio));
    return Math.abs(promised);
  }

  private static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }

  private static double logLikelihood(double count, double mean, double c, double leverage) {
    double logDispersion = SmallArguments.log1p(c * mean);
    if (count > SMALL_COUNT) {
      return NegativeBinomial.of(1 / c, 1 / c, mean).logDensity(count)
          + leverage / 2 * logDispersion;
    }
    double product = 1;
    for (int j = 0; j < count; j++) {
      product *= mean * (1 + j * c) / (j + 1);
    }
    return (count > 0 ? Math.log(product) : 0) - (count + 1 / c - leverage / 2) * logDispersion;
  }

  /** The probability that the counts are lumpier than Poisson counts. */
  double lumpyProbability() {
    return lumpyProbability;
  }

  /** The variance with the posterior mean of the excess, over both possibilities. */
  CountVariance variance() {
    double excess = Math.exp(logExcess + Math.min(1, logExcessVariance) / 2);
    return new CountVariance(lumpyProbability * excess, power, logTypical);
  }
}
