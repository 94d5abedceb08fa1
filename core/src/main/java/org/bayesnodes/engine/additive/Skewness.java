package org.bayesnodes.engine.additive;

import java.util.Arrays;
import org.bayesnodes.math.distribution.SkewT;
import org.ejml.data.DMatrix3;
import org.ejml.data.DMatrix3x3;
import org.ejml.dense.fixed.CommonOps_DDF3;

/**
 * Standardised residuals as shift + stretch × {@link SkewT}. The curve is fitted under symmetric
 * noise, so where the noise leans to one side this moves the predictions to its true centre.
 */
record Skewness(double shift, double stretch, double skew, double heaviness) {
  private static final int FEWEST_ROWS = 30;
  private static final int STEPS = 8;
  private static final double MOST_SKEW = 0.7;

  /** The prior SD of the skew where there is any. */
  private static final double PRIOR_SD = 0.3;

  /** The log likelihood that skewed noise must gain to be as likely as symmetric noise. */
  private static final double MARGIN = 1.5;

  static Skewness none(double heaviness) {
    return new Skewness(0, 1, 0, heaviness);
  }

  /** Fits residuals whose symmetric fit is a t of this heaviness, with a scale of 1. */
  static Skewness of(double[] residuals, double[] counts, double heaviness) {
    Skewness none = none(heaviness);
    if (residuals.length < FEWEST_ROWS) {
      return none;
    }
    double[] z = centred(residuals, counts, heaviness);
    double[] squares = new double[z.length];
    Skewness fit = none;
    for (int step = 0; step < STEPS; step++) {
      fit = fit.step(z, counts);
      if (step == 1 && fit.gainOver(none, z, counts, squares) < MARGIN / 4) {
        return none;
      }
      if (step % 3 == 1) {
        fit.fillSquares(z, counts, squares);
        Tails tails = Tails.of(squares, counts);
        double stretch = fit.stretch * Math.sqrt(tails.level());
        fit = new Skewness(fit.shift, stretch, fit.skew, tails.heaviness());
      }
    }
    double p = Doubt.weight(fit.gainOver(none, z, counts, squares) - MARGIN);
    return p > 0
        ? new Skewness(
            p * fit.shift,
            Math.pow(fit.stretch, p),
            p * fit.skew,
            heaviness + p * (fit.heaviness - heaviness))
        : none;
  }

  /**
   * The residuals less their symmetric centre. A sample's centre is off by chance, and must not
   * move a curve that is known from all the rows.
   */
  private static double[] centred(double[] z, double[] counts, double heaviness) {
    var tails = new Tails(heaviness, 1, 0);
    double[] centred = z.clone();
    for (int step = 0; step < STEPS; step++) {
      double sum = 0;
      double total = 0;
      for (int i = 0; i < z.length; i++) {
        double weight = counts[i] * tails.weight(centred[i] * centred[i]);
        sum += weight * centred[i];
        total += weight;
      }
      double centre = sum / total;
      Arrays.setAll(centred, i -> centred[i] - centre);
    }
    return centred;
  }

  private double gainOver(Skewness other, double[] z, double[] counts, double[] squares) {
    return logLikelihood(z, counts, squares) - other.logLikelihood(z, counts, squares);
  }

  private double logLikelihood(double[] z, double[] counts, double[] squares) {
    double logSlopes = fillSquares(z, counts, squares);
    return Tails.at(heaviness, 1, squares, counts).logLikelihood() - logSlopes;
  }

  /** Writes each T², and gives the sum of log dz/dT. */
  private double fillSquares(double[] z, double[] counts, double[] squares) {
    double logSlopes = Arrays.stream(counts).sum() * Math.log(stretch);
    for (int i = 0; i < z.length; i++) {
      double t = SkewT.unskewed((z[i] - shift) / stretch, skew);
      squares[i] = t * t;
      logSlopes += skew == 0 ? 0 : counts[i] * Math.log(1 + skew * t / Math.sqrt(1 + t * t));
    }
    return logSlopes;
  }

  /** A step in the shift, log stretch and skew, with the scores' outer product as information. */
  private Skewness step(double[] z, double[] counts) {
    var information = new DMatrix3x3(0, 0, 0, 0, 0, 0, 0, 0, 1 / (PRIOR_SD * PRIOR_SD));
    var gradient = new DMatrix3(0, 0, -skew / (PRIOR_SD * PRIOR_SD));
    var score = new DMatrix3();
    for (int i = 0; i < z.length; i++) {
      double standard = (z[i] - shift) / stretch;
      double t = SkewT.unskewed(standard, skew);
      double root = Math.sqrt(1 + t * t);
      double slope = 1 + skew * t / root;
      // How fast the log density falls as the standardised residual grows.
      double fall =
          ((1 + heaviness) * t / (1 + heaviness * t * t) + skew / (slope * root * root * root))
              / slope;
      score.setTo(fall / stretch, fall * standard - 1, fall * (root - 1) - t / root / slope);
      CommonOps_DDF3.multAddOuter(1, information, counts[i], score, score, information);
      CommonOps_DDF3.scale(counts[i], score);
      CommonOps_DDF3.addEquals(gradient, score);
    }
    if (!CommonOps_DDF3.invert(information, information)) {
      return this;
    }
    CommonOps_DDF3.mult(information, gradient, score);
    double length = Math.min(1, 0.3 / CommonOps_DDF3.elementMaxAbs(score));
    return new Skewness(
        shift + length * score.a1,
        stretch * Math.exp(length * score.a2),
        Math.max(-MOST_SKEW, Math.min(MOST_SKEW, skew + length * score.a3)),
        heaviness);
  }
}
