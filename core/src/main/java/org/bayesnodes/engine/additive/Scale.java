package org.bayesnodes.engine.additive;

/** What the curve and its noise are additive in. */
public enum Scale {
  /** y itself. */
  PLAIN,
  /** The logarithm of a positive y. */
  LOG;

  public double response(double y) {
    return this == LOG ? Math.log(y) : y;
  }
}
