package org.bayesnodes.engine.fit;

import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.math.distribution.StudentT;

/** What a fit would expect of each row if that row had been left out. */
final class LeftOut {
  /** A row that decides its own fit alone says nothing of the noise, and must not divide by 0. */
  private static final double MOST_LEVERAGE = 0.999;

  /** Under a link that bends, leaving a row out moves its curve by at most so much. */
  private static final double FURTHEST = 3;

  /** The curve with all rows in. Unlike the one without a row, it does not betray that row's y. */
  final double[] fitted;

  private final double[] eta;
  private final double[] variance;
  private final Observations rows;
  private final double dispersion;
  private final StudentT standard;

  /**
   * @param weights the precision with which one copy of each row went into the fit
   * @param residuals each row's working response less its curve
   */
  LeftOut(
      Observations rows,
      WeightedFit fit,
      double[] fitted,
      double[] variances,
      double[] weights,
      double[] residuals,
      boolean bends) {
    this.rows = rows;
    this.fitted = fitted;
    dispersion = fit.dispersion();
    standard = fit.standard();
    eta = new double[fitted.length];
    variance = new double[fitted.length];
    double furthest = bends ? FURTHEST : Double.POSITIVE_INFINITY;
    for (int i = 0; i < eta.length; i++) {
      double leverage = Math.min(MOST_LEVERAGE, weights[i] * variances[i]);
      variance[i] = variances[i] / (1 - leverage);
      double move = leverage == 0 ? 0 : residuals[i] * leverage / (1 - leverage);
      eta[i] = fitted[i] - Math.max(-furthest, Math.min(furthest, move));
    }
  }

  /** Adds these to each row's curve. */
  LeftOut moved(double[] moves) {
    Vectors.addScaled(eta, 1, moves, eta.length);
    return this;
  }

  Expectation at(int i, double spread) {
    return new Expectation(eta[i], variance[i], 0, spread, rows.size()[i], dispersion, standard);
  }

  /** The same with the curve taken as known. */
  Expectation known(int i, double spread) {
    return new Expectation(eta[i], 0, 0, spread, rows.size()[i], dispersion, standard);
  }

  double dispersion() {
    return dispersion;
  }
}
