package org.bayesnodes.engine.likelihood;

/**
 * One of a likelihood's few numbers, with a normal prior.
 *
 * @param plain its value without the refinement that it stands for; NaN where it is no refinement
 * @param weighs whether it changes what a row knows of the mean
 */
public record Parameter(double centre, double sd, double plain, boolean weighs) {
  /** It stays at 0. */
  public static final Parameter FIXED = new Parameter(0, 0, Double.NaN, false);

  /** The log of its prior density. */
  public double logPrior(double value) {
    return -Math.pow((value - centre) / sd, 2) / 2 - Math.log(Math.sqrt(2 * Math.PI) * sd);
  }
}
