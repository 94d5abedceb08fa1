package org.bayesnodes.engine.term;

/**
 * How the variances of a kind of term are learned. They share a scale, which is half-Cauchy about
 * the typical variance. All figures are for a linear predictor that varies by about 1.
 */
public enum Prior {
  /** The intercept's, which is not learned. */
  FLAT(1e12, 0, false),
  /** A lone line, such as the arm of a test, is hardly shrunk; many lines learn from each other. */
  LINE(1, 0.1, false),
  /** The same for the levels of a category, which differ less. */
  LEVELS(0.3, 0.02, false),
  /** A series' line. A forecast leans on it, so it gets no benefit of the doubt. */
  DRIFT(1, 0, false),
  POWER(0.1, 0, true),
  SMOOTH(1, 0, false),
  ROUGH(0.5, 0, true),
  SEASON(0.1, 0, false),
  /** Single days or single values that differ from their neighbours. */
  DETAIL(0.3, 0, true),
  PAIR(0.03, 0, true),
  JOINT(0.1, 0, true);

  private final double typical;
  private final double floor;
  private final boolean optional;

  Prior(double typical, double floor, boolean optional) {
    this.typical = typical;
    this.floor = floor;
    this.optional = optional;
  }

  public double typical() {
    return typical;
  }

  /** The shared scale counts one further coefficient with this square, and so stays off 0. */
  public double floor() {
    return floor;
  }

  /** Whether such a term is dropped unless the rows speak for it. */
  public boolean isOptional() {
    return optional;
  }
}
