package org.bayesnodes.engine.additive;

import java.util.Arrays;
import org.bayesnodes.engine.terms.Power;

/**
 * The normal model z_i ~ N(x_i b, φ/w_i), in which term t has the prior precision Q_t/(φ v_t) and
 * the v_t have a {@link VariancePrior}. A term with v = 0 is left out. The solver holds the answer
 * for the variances that it was given last, and allocates nothing while it works.
 */
final class Solver {
  /** Added to each diagonal entry, as a share of it, so that exact collinearity is harmless. */
  private static final double RIDGE = 1e-14;

  /** The residual SD is at least this, since the response has a spread of about 1. */
  private static final double ROUNDING = 1e-13;

  private static final double LEAST_VARIANCE = 1e-9;

  /** Terms that can stand in for each other lose their digits beyond this variance. */
  private static final double MOST_VARIANCE = 1e9;

  private static final double MOST_POWER_VARIANCE = 1e26;

  /** A climb ends at a step that changes the log evidence by less than this. */
  private static final double SETTLED = 0.01;

  /** Stretching takes a step in log v no further than this. */
  private static final double MOST_STRETCHED = 2.5;

  private static final double LEAST_CURVATURE = 0.3;
  private static final double CURVATURE = 0.35;

  private final VariancePrior prior = new VariancePrior();
  private final Design design;
  private final Envelope shape;
  private final WorkingRows rows;
  private final double[] gram;
  private final double[] moments;
  private final double[] factor;
  private final double[] covariance;
  private final double[] coefficients;
  private final boolean[] active;

  /** For each term, where its Q has entries, and their values. */
  private final int[][] priorPlaces;

  private final double[][] priorValues;
  private final double[] priorDiagonal;

  /** For each term, the precision of each step of its prior: 1 but for a changing volatility. */
  private final double[][] stepWeights;

  private final double[] logDeterminants;
  private final double[] previous;
  private final double[] moves;
  private final double[] stretches;
  private final double[] penalties;
  private final double[] freedoms;
  private double residualSquares;
  private double dispersion = 1;
  private double logEvidence;

  Solver(Design design, WorkingRows rows) {
    this.design = design;
    this.rows = rows;
    shape = design.shape();
    gram = new double[shape.entries()];
    factor = new double[gram.length];
    covariance = new double[gram.length];
    moments = new double[shape.size()];
    coefficients = new double[shape.size()];
    active = new boolean[shape.size() + 1];
    int terms = design.terms().size();
    priorDiagonal = new double[shape.size()];
    previous = new double[terms];
    moves = new double[terms];
    stretches = new double[terms];
    penalties = new double[terms];
    freedoms = new double[terms];
    priorPlaces = new int[terms][];
    priorValues = new double[terms][];
    stepWeights = new double[terms][];
    logDeterminants = new double[terms];
    for (int t = 0; t < terms; t++) {
      listPrior(t);
    }
  }

  private void listPrior(int t) {
    SparseRows innovations = design.innovations(t);
    stepWeights[t] = new double[innovations.rows()];
    logDeterminants[t] = design.logDeterminant(t);
    for (int k = 0; k < innovations.rows(); k++) {
      int row = rows.hasVolatility() ? design.rowAt(t, k) : -1;
      stepWeights[t][k] = row < 0 ? 1 : 1 / rows.volatility(row);
      logDeterminants[t] += row < 0 ? 0 : Math.log(stepWeights[t][k]);
      innovations.addOuter(shape, gram, k, stepWeights[t][k]);
    }
    for (int j : design.indices(t)) {
      priorDiagonal[j] = gram[shape.at(j, j)];
    }
    int[] places = new int[3 * innovations.entries()];
    double[] values = new double[places.length];
    int count = 0;
    for (int place = 0; place < gram.length; place++) {
      if (gram[place] != 0) {
        places[count] = place;
        values[count++] = gram[place];
        gram[place] = 0;
      }
    }
    priorPlaces[t] = Arrays.copyOf(places, count);
    priorValues[t] = Arrays.copyOf(values, count);
  }

  /** Takes in the working rows as they are now. */
  void load() {
    Arrays.fill(gram, 0);
    Arrays.fill(moments, 0);
    for (int t = 0; rows.hasVolatility() && t < stepWeights.length; t++) {
      listPrior(t);
    }
    SparseRows x = design.rows();
    for (int i = 0; i < x.rows(); i++) {
      x.addOuter(shape, gram, i, rows.weight(i));
      x.addTo(moments, i, rows.weight(i) * rows.shiftedResponse(i));
    }
    for (int j = 0; j < design.intercept(); j++) {
      gram[shape.at(j, j)] *= 1 + RIDGE;
    }
    gram[shape.at(design.intercept(), design.intercept())] += rows.interceptPrecision();
  }

  /**
   * Finds the coefficients and the evidence.
   *
   * @return the log of the evidence times the prior density of each log v; −∞ on failure
   */
  double solve(double[] variances) {
    System.arraycopy(gram, 0, factor, 0, gram.length);
    active[design.intercept()] = true;
    double logPrior = prior.logDensity(variances);
    for (int t = 0; t < variances.length; t++) {
      double v = variances[t];
      for (int j : design.indices(t)) {
        active[j] = v > 0;
      }
      if (v > 0) {
        int[] places = priorPlaces[t];
        double[] values = priorValues[t];
        double precision = 1 / v;
        for (int e = 0; e < places.length; e++) {
          factor[places[e]] += precision * values[e];
        }
        logPrior += (logDeterminants[t] - design.indices(t).length * Math.log(v)) / 2;
      }
    }

    double logDeterminant = shape.factor(factor, active);
    System.arraycopy(moments, 0, coefficients, 0, moments.length);
    shape.solve(factor, coefficients);
    logEvidence = logPrior - logDeterminant / 2 + logLikelihood(variances);
    if (!Double.isFinite(logEvidence)) {
      logEvidence = Double.NEGATIVE_INFINITY;
    }
    return logEvidence;
  }

  /** The squares come from the residuals themselves, since zᵀWz − bᵀXᵀWz cancels in a close fit. */
  private double logLikelihood(double[] variances) {
    SparseRows x = design.rows();
    double shifted = 0;
    double real = 0;
    for (int i = 0; i < x.rows(); i++) {
      double fitted = x.dot(i, coefficients);
      double residual = rows.response(i) - fitted;
      real += rows.weight(i) * residual * residual;
      residual = rows.shiftedResponse(i) - fitted;
      shifted += rows.weight(i) * residual * residual;
    }
    residualSquares = real;
    double intercept = coefficients[design.intercept()];
    double penalty = rows.interceptPrecision() * intercept * intercept;
    for (int t = 0; t < variances.length; t++) {
      SparseRows innovations = design.innovations(t);
      double sum = 0;
      for (int row = 0; variances[t] > 0 && row < innovations.rows(); row++) {
        double innovation = innovations.dot(row, coefficients);
        sum += stepWeights[t][row] * innovation * innovation;
      }
      penalties[t] = sum;
      penalty += variances[t] > 0 ? sum / variances[t] : 0;
    }
    if (!rows.learnsDispersion()) {
      return -(shifted + penalty) / 2;
    }
    double freedom = rows.total() - 1;
    double squares = shifted + rows.squaresBeyondShifted() + penalty;
    dispersion = Math.max(squares / freedom, ROUNDING * ROUNDING);
    return -freedom / 2 * Math.log(dispersion);
  }

  /** After {@link #solve}, finds the covariance and each term's γ = size − tr(Q S)/v. */
  void invert(double[] variances) {
    shape.invert(factor, covariance);
    for (int t = 0; t < variances.length; t++) {
      freedoms[t] = 0;
      if (variances[t] > 0) {
        int[] places = priorPlaces[t];
        double[] values = priorValues[t];
        double trace = 0;
        for (int e = 0; e < places.length; e++) {
          trace += 2 * values[e] * covariance[places[e]];
        }
        for (int j : design.indices(t)) {
          trace -= priorDiagonal[j] * covariance[shape.at(j, j)];
        }
        freedoms[t] = Math.max(0, design.indices(t).length - trace / variances[t]);
      }
    }
  }

  /**
   * Moves the variances towards the mode of their logarithms, by v ← (bᵀQb/φ + v)/(γ + pull), and
   * leaves the solver solved and inverted there. That rule creeps where the evidence is flat, so
   * each step in log v is stretched by what the last two suggest, unless the evidence then falls.
   * Commons Math's BOBYQA took 4 to 14 times as long to the same log evidence, within 0.15.
   *
   * @return the log evidence there, as {@link #solve} gives it
   */
  double climb(double[] variances, int steps) {
    double before = solve(variances);
    invert(variances);
    Arrays.fill(moves, 0);
    Arrays.fill(stretches, 1);
    for (int step = 0; step < steps && Double.isFinite(before); step++) {
      System.arraycopy(variances, 0, previous, 0, variances.length);
      planStep(variances);
      double after = move(variances, true);
      if (after < before - SETTLED) {
        Arrays.fill(stretches, 1);
        after = move(variances, true);
      }
      if (!Double.isFinite(after)) {
        after = move(variances, false);
      }
      invert(variances);
      if (Math.abs(after - before) < SETTLED) {
        break;
      }
      before = after;
    }
    return logEvidence;
  }

  private void planStep(double[] variances) {
    for (int t = 0; t < variances.length; t++) {
      double v = variances[t];
      if (v > 0) {
        double size = penalties[t] / dispersion;
        // A variance far above its term's size comes down in one step.
        double move =
            Math.log(
                v > 100 * (size + 1)
                    ? (size + 1) / v
                    : (size / v + 1) / (freedoms[t] + prior.pull(v)));
        // The secant rule: the last step, so stretched, left this share of the move.
        double left = Math.abs(moves[t]) > 1e-3 ? move / moves[t] : 0;
        double stretch = stretches[t] / Math.max(1.0 / 3, 1 - left);
        stretches[t] = Math.max(1, Math.min(stretch, MOST_STRETCHED / Math.abs(move)));
        moves[t] = move;
      }
    }
  }

  /** Solves at the end of the planned step or, if not, back at its start. */
  private double move(double[] variances, boolean forward) {
    for (int t = 0; t < variances.length; t++) {
      boolean moved = forward && previous[t] > 0;
      variances[t] =
          moved ? bounded(t, previous[t] * Math.exp(stretches[t] * moves[t])) : previous[t];
    }
    return solve(variances);
  }

  double bounded(int t, double variance) {
    double most = design.terms().get(t) instanceof Power ? MOST_POWER_VARIANCE : MOST_VARIANCE;
    return Math.max(LEAST_VARIANCE, Math.min(most, variance));
  }

  /** About the posterior SD of a term's log v: each degree of freedom brings information of ½. */
  double logVarianceSd(int t) {
    return 1 / Math.sqrt(LEAST_CURVATURE + CURVATURE * freedoms[t]);
  }

  /** The evidence with the variances integrated out by Laplace's method, after {@link #climb}. */
  double integratedEvidence(double[] variances) {
    double sum = logEvidence;
    for (int t = 0; t < variances.length; t++) {
      sum += variances[t] > 0 ? Math.log(Math.sqrt(2 * Math.PI) * logVarianceSd(t)) : 0;
    }
    return sum;
  }

  /** Overwrites a combination a of the coefficients with Sa. */
  void timesCovariance(double[] combination) {
    shape.solve(factor, combination);
  }

  Design design() {
    return design;
  }

  WorkingRows rows() {
    return rows;
  }

  double[] coefficients() {
    return coefficients;
  }

  /** S, the coefficients' covariance over φ. */
  double[] covariance() {
    return covariance;
  }

  double dispersion() {
    return dispersion;
  }

  double residualSquares() {
    return residualSquares;
  }

  /** The effective number of coefficients, with the intercept. */
  double freedom() {
    double sum = 1;
    for (double freedom : freedoms) {
      sum += freedom;
    }
    return sum;
  }
}
