package org.bayesnodes.engine.additive;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Family} and the fitting loop pass to each other. The family gives each row a
 * response and a weight, which stand for it in a normal model. The loop gives the curve at each
 * row. The rows are in the order of {@link Observations}.
 */
public final class WorkingRows {
  /** What the normal model misses of a row's log likelihood, where the curve has this value. */
  @FunctionalInterface
  public interface Misfit {
    double at(int row, double curve);
  }

  private final double[] multiplicities;
  private final double[] shifts;
  private final boolean learnsDispersion;
  private final double interceptPrecision;
  private final double total;
  private final double[] responses;
  private final double[] weights;
  private final double[] curve;
  private final double[] variances;
  private final double[] volatilities;
  private boolean hasVolatility;
  private @Nullable Misfit misfit;
  private double dispersion = 1;
  private double squaresBeyondShifted;

  WorkingRows(
      double[] multiplicities,
      double[] shifts,
      boolean learnsDispersion,
      double interceptPrecision) {
    this.multiplicities = multiplicities;
    this.shifts = shifts;
    this.learnsDispersion = learnsDispersion;
    this.interceptPrecision = interceptPrecision;
    double sum = 0;
    for (double multiplicity : multiplicities) {
      sum += multiplicity;
    }
    total = sum;
    responses = new double[shifts.length];
    weights = new double[shifts.length];
    curve = new double[shifts.length];
    variances = new double[shifts.length];
    volatilities = new double[shifts.length];
    Arrays.fill(volatilities, 1);
  }

  public int size() {
    return responses.length;
  }

  /** Says that the response is about N(curve, φ/weight). The loop applies the multiplicity. */
  public void set(int row, double response, double weight) {
    responses[row] = response;
    weights[row] = weight * multiplicities[row];
  }

  /** Takes the curve only this share of the way from an earlier one. */
  void shortenCurveStep(double[] earlier, double share) {
    Arrays.setAll(curve, i -> earlier[i] + share * (curve[i] - earlier[i]));
  }

  /** The same for the logarithm of each weight. */
  void shortenWeightStep(double[] earlier, double share) {
    Arrays.setAll(weights, i -> Math.pow(weights[i], share) * Math.pow(earlier[i], 1 - share));
  }

  /** Multiplies the variance of the steps that a series' trend takes near this row. */
  void setVolatility(int row, double factor) {
    hasVolatility |= factor != 1;
    volatilities[row] = factor;
  }

  double volatility(int row) {
    return volatilities[row];
  }

  boolean hasVolatility() {
    return hasVolatility;
  }

  /** Says that the rows hold only near the curve that they were last set for. */
  public void holdOnlyNearby(Misfit beyond) {
    misfit = beyond;
  }

  boolean isLinearised() {
    return misfit != null;
  }

  /**
   * What the normal model misses of the log likelihood, at the curve of a solver that is solved.
   */
  double misfit(Solver solver) {
    SparseRows x = solver.design().rows();
    double sum = 0;
    for (int i = 0; misfit != null && i < curve.length; i++) {
      sum += multiplicities[i] * misfit.at(i, x.dot(i, solver.coefficients()));
    }
    return Double.isNaN(sum) ? Double.NEGATIVE_INFINITY : sum;
  }

  /** The curve at the row: the linear predictor. */
  public double curve(int row) {
    return curve[row];
  }

  /** The posterior variance of {@link #curve}. */
  public double variance(int row) {
    return dispersion * variances[row];
  }

  /** The share of the curve at a row that one copy of that row decides, below 1. */
  public double leverage(int row) {
    return Math.min(1 - 1e-6, variances[row] * weights[row] / multiplicities[row]);
  }

  /** φ, which is 1 unless the family learns it. */
  public double dispersion() {
    return dispersion;
  }

  /** Reads the curve off a solver that is solved and inverted. */
  void observe(Solver solver) {
    SparseRows x = solver.design().rows();
    for (int i = 0; i < curve.length; i++) {
      curve[i] = x.dot(i, solver.coefficients());
      variances[i] = Math.max(0, x.quadratic(solver.design().shape(), solver.covariance(), i));
    }
    dispersion = solver.dispersion();
  }

  /** Notes by how much the real residuals' squares exceed the shifted ones at the last curve. */
  void compareShifted() {
    squaresBeyondShifted = 0;
    for (int i = 0; i < curve.length; i++) {
      squaresBeyondShifted -= weights[i] * shifts[i] * (2 * (responses[i] - curve[i]) + shifts[i]);
    }
  }

  double response(int row) {
    return responses[row];
  }

  double shiftedResponse(int row) {
    return responses[row] + shifts[row];
  }

  double weight(int row) {
    return weights[row];
  }

  double total() {
    return total;
  }

  double squaresBeyondShifted() {
    return squaresBeyondShifted;
  }

  boolean learnsDispersion() {
    return learnsDispersion;
  }

  double interceptPrecision() {
    return interceptPrecision;
  }
}
