package org.bayesnodes.engine.additive;

import java.util.Arrays;

/**
 * How the noise's scale changes from row to row. Its logarithm is a small additive model of its
 * own, fitted to leave-one-out residuals by Fisher scoring. It counts in proportion to the
 * probability that the noise changes at all, so that constant noise pays next to nothing for it.
 */
final class NoiseShape {
  /** The half-Cauchy's scale for the SD of each term, in units of the log scale. */
  private static final double PRIOR_SD = 0.2;

  /** By how much the prior log odds of changing noise are below those of heavy tails. */
  private static final double RARER = 0.5;

  /** The log scale stays this close to its mean. */
  static final double REACH = 6;

  /** One scoring step counts a squared residual as at most this. */
  private static final double MOST_SQUARE = 12;

  private static final int STEPS = 2;

  private final double[] counts;
  private final WorkingRows rows;
  private final Solver solver;
  private final double[] variances;
  private final double[] none;

  /** The log scale at each row if the noise does change, with a mean of 0. */
  private final double[] logScales;

  private final double[] squares;
  private double centre;
  private double probability;
  private double freedom;

  /** Each row counts as so many independent residuals. */
  NoiseShape(Observations data, double[] counts) {
    this.counts = counts;
    rows = new WorkingRows(counts, new double[counts.length], false, 0);
    solver = new Solver(new Design(data.terms().ofNoise(), data.columns(), data.size()), rows);
    none = new double[solver.design().terms().size()];
    variances = new double[none.length];
    Arrays.fill(variances, 1);
    logScales = new double[counts.length];
    squares = new double[counts.length];
  }

  /**
   * Takes a step, where residual i has the squared scale τ²(noise_i × e^(2g_i) + curve_i).
   *
   * @param errors the squared leave-one-out residuals
   * @param worth what each says of the scale, where 1 is as much as those tails suggest
   */
  void update(double[] errors, double[] noise, double[] curve, Tails tails, double worth) {
    Tails fit = fit(errors, noise, curve, tails, 1);
    double heaviness = tails.heaviness();
    for (int i = 0; i < errors.length; i++) {
      double own = noise[i] * Math.exp(2 * logScales[i]);
      double share = Math.max(1e-6, own / (own + curve[i]));
      double square = Math.min(MOST_SQUARE, fit.weight(squares[i]) * squares[i] / fit.level());
      // The score of g is share × (square − 1), and its information 2 share² ν/(ν + 3).
      double information = 2 * share * share / (1 + 3 * heaviness);
      double response = logScales[i] + share * (square - 1) / information;
      rows.set(i, response / PRIOR_SD, worth * information * PRIOR_SD * PRIOR_SD);
    }
    solver.load();
    double occam = -(solver.solve(none) + solver.residualSquares() / 2);
    if (!Double.isFinite(solver.climb(variances, STEPS))) {
      probability = 0;
      return;
    }
    occam += solver.integratedEvidence(variances) + solver.residualSquares() / 2;
    freedom = solver.freedom() - 1;
    centre = 0;
    for (int i = 0; i < errors.length; i++) {
      logScales[i] = PRIOR_SD * solver.design().rows().dot(i, solver.coefficients());
      centre += counts[i] * logScales[i] / rows.total();
    }
    Arrays.setAll(logScales, i -> Math.max(-REACH, Math.min(REACH, logScales[i] - centre)));
    double gain =
        fit(errors, noise, curve, fit, 1).logLikelihood()
            - fit(errors, noise, curve, fit, 0).logLikelihood();
    probability = Doubt.weight(Doubt.priorLogOdds(errors.length) - RARER + worth * gain + occam);
  }

  /** The fit of the residuals with the log scales taken this many times. */
  private Tails fit(double[] errors, double[] noise, double[] curve, Tails start, double times) {
    double logSpreads = 0;
    for (int i = 0; i < errors.length; i++) {
      double spread = noise[i] * (times == 0 ? 1 : Math.exp(2 * times * logScales[i])) + curve[i];
      squares[i] = errors[i] / spread;
      logSpreads += counts[i] * Math.log(spread) / 2;
    }
    Tails fit = Tails.at(start.heaviness(), start.level(), squares, counts);
    return new Tails(fit.heaviness(), fit.level(), fit.logLikelihood() - logSpreads);
  }

  /** The factor of the noise's variance at a row. */
  double factor(int row) {
    return probability == 0 ? 1 : Math.exp(2 * probability * logScales[row]);
  }

  /** The effective number of coefficients that the shape has taken from the residuals. */
  double freedom() {
    return probability * freedom;
  }

  double probability() {
    return probability;
  }

  /** The log of the scale's factor, as a function of the predictors. */
  Sum sum() {
    double[] coefficients = new double[solver.coefficients().length];
    if (probability > 0) {
      Arrays.setAll(coefficients, j -> probability * PRIOR_SD * solver.coefficients()[j]);
      coefficients[solver.design().intercept()] -= probability * centre;
    }
    return solver.design().sum(coefficients);
  }
}
