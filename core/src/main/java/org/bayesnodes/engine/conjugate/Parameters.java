package org.bayesnodes.engine.conjugate;

/** The two numbers that give a prior or a posterior within its {@link Family}. */
public record Parameters(double alpha, double beta) {
  /** Whether the two are the same, but for the rounding of a spreadsheet. */
  boolean matches(Parameters other) {
    return Math.abs(alpha - other.alpha) <= 1e-8 * alpha
        && Math.abs(beta - other.beta) <= 1e-8 * beta;
  }

  /** The same mean, with about this many times the variance. */
  Parameters widened(double factor) {
    return new Parameters(alpha / factor, beta / factor);
  }
}
