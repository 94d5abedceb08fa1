package org.bayesnodes.engine.likelihood;

import org.bayesnodes.math.distribution.StudentT;

/**
 * What a fit expects of one row, before a likelihood says what that means for y.
 *
 * @param eta the linear predictor of the mean
 * @param variance its posterior variance
 * @param scatter a further variance of it that belongs to the noise, such as that of a day
 * @param spread the second linear predictor: the log of a factor on the noise's scale
 * @param size the row's weight, exposure or trials
 * @param dispersion the factor on the likelihood's variance that the residuals call for
 * @param standard the distribution of an error over its estimated scale
 */
public record Expectation(
    double eta,
    double variance,
    double scatter,
    double spread,
    double size,
    double dispersion,
    StudentT standard) {

  /** For a curve that is taken as known. */
  public static Expectation of(double eta, double spread, double size) {
    return new Expectation(eta, 0, 0, spread, size, 1, StudentT.NORMAL);
  }
}
