package org.bayesnodes.model.means;

import org.apache.commons.numbers.gamma.Digamma;
import org.bayesnodes.contract.Contender;
import org.bayesnodes.contract.ParameterFit;
import org.bayesnodes.contract.RowSum;
import org.bayesnodes.math.distribution.Distribution;
import org.bayesnodes.math.distribution.Gamma;
import org.bayesnodes.math.distribution.Interval;
import org.bayesnodes.math.distribution.LogStudent;
import org.bayesnodes.math.distribution.NeverNegative;
import org.bayesnodes.math.distribution.ParameterDistribution;
import org.bayesnodes.math.distribution.ScaledT;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/** A group's mean, and the distribution of a new row about it. */
record MeanFit(PowerSums sums, MeanEstimate estimate) implements ParameterFit {
  /** Fewer positive rows cannot tell the two shapes apart. */
  private static final double ROWS_FOR_GAMMA = 5;

  /** Where all positive rows agree, their relative variance is taken as this. */
  private static final double LEAST_VARIATION = 1e-8;

  MeanFit(PowerSums sums) {
    this(sums, MeanEstimate.of(sums));
  }

  @Override
  public String noun() {
    return "Mean";
  }

  @Override
  public double most() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public ParameterDistribution posterior() {
    return estimate.distribution(estimate.amount() && estimate.value() > 0);
  }

  @Override
  public RowSum sum() {
    return new MeanSum(this);
  }

  @Override
  public Contender contender() {
    return estimate;
  }

  @Override
  public @Nullable Distribution prior() {
    return null;
  }

  @Override
  public @Nullable Distribution likelihood() {
    return null;
  }

  @Override
  public double totalResponse() {
    return sums.mean() * sums.weight();
  }

  @Override
  public double totalSize() {
    return sums.weight();
  }

  /**
   * Student's, for values of either sign. An amount is 0 as often as the rows were, and otherwise
   * has the mean and the variance that this leaves. A heavier row is the mean of several, so it is
   * more seldom 0.
   */
  @Override
  public Distribution forecast(double weight) {
    double mean = sums.mean();
    double sd = Math.hypot(Math.sqrt(sums.rowVariance() / weight), estimate.standardError());
    if (!estimate.amount() || !estimate.varies() || !Double.isFinite(sd)) {
      return new ScaledT(mean, sd, student(sums.effectiveRows()));
    }
    double zero = chanceOfZero(weight);
    return new NeverNegative(
        zero, positivePart(mean / (1 - zero), variation(1 - zero, sd)), mean, sd);
  }

  /** The chance that amounts of this weight together are 0. */
  double chanceOfZero(double weight) {
    return Math.pow(1 - sums.positiveShare(), weight * sums.fadedRows() / sums.weight());
  }

  /** The squared coefficient of variation of the positive values, where these have this share. */
  private double variation(double share, double sd) {
    double relative = sd / sums.mean();
    return Math.max(LEAST_VARIATION, share * (1 + relative * relative) - 1);
  }

  /**
   * Log-normal or Gamma: whichever, with the rows' mean and variance, comes nearer their mean log.
   */
  private Distribution positivePart(double mean, double variation) {
    double rows = sums.effectiveRows() * sums.positiveShare();
    double seen =
        variation(
            sums.positiveShare(), Math.sqrt(sums.rowVariance() * sums.fadedRows() / sums.weight()));
    double ifGamma = Digamma.value(1 / seen) + Math.log(seen);
    double ifLogNormal = -Math.log1p(seen) / 2;
    if (rows >= ROWS_FOR_GAMMA && sums.logShortfall() < (ifGamma + ifLogNormal) / 2) {
      // Its spread was estimated, so it is widened as Student's interval is.
      double level = Interval.DEFAULT_LEVEL;
      double wider =
          variation
              * Math.pow(student(rows).halfWidth(level) / StudentT.NORMAL.halfWidth(level), 2);
      return new Gamma(1 / wider, 1 / (wider * mean));
    }
    double variance = Math.log1p(variation);
    return new LogStudent(Math.log(mean) - variance / 2, Math.sqrt(variance), student(rows));
  }

  private static StudentT student(double rows) {
    return new StudentT(rows > 2 ? rows - 1 : 1);
  }
}
