package org.bayesnodes.engine.additive;

import org.apache.commons.numbers.gamma.LogGamma;

/**
 * The prior of the terms' variances v, which are relative to the noise's. Each √v is half-Cauchy.
 * They are either independent, so that a large term says nothing of the others, or share one scale,
 * as they must where the noise is next to nothing. The prior is a mixture of the two.
 */
final class VariancePrior {
  private static final double SHARED = 0.3;

  private int terms;
  private double sum;
  private double shared;

  /** The last log Γ, which seldom changes and takes longer than all the rest. */
  private double logGamma;

  private int termsOfGamma = -1;

  /** The log density of the logarithms of the variances that are not 0. */
  double logDensity(double[] variances) {
    terms = 0;
    sum = 0;
    double logRoots = 0;
    double independent = Math.log(1 - SHARED);
    for (double v : variances) {
      if (v > 0) {
        terms++;
        sum += v;
        logRoots += Math.log(v) / 2;
        independent -= Math.log(Math.PI * (1 + v));
      }
    }
    double power = (terms + 1) / 2.0;
    if (terms != termsOfGamma) {
      termsOfGamma = terms;
      logGamma = LogGamma.value(power);
    }
    double joint = Math.log(SHARED) + logGamma - power * Math.log(Math.PI * (1 + sum));
    double odds = Math.exp(-Math.abs(joint - independent));
    shared = (joint > independent ? 1 : odds) / (1 + odds);
    return logRoots + Math.max(joint, independent) + Math.log(1 + odds);
  }

  /** The p for which that density's slope in this log v is (1 − p)/2, at the last variances. */
  double pull(double v) {
    return (1 - shared) * 2 * v / (1 + v) + shared * (terms + 1) * v / (1 + sum);
  }
}
