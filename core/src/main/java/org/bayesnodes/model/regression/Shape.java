package org.bayesnodes.model.regression;

/** What kind of curve the regression fits. */
public enum Shape {
  /** A polynomial of low degree where one fits, and else a smooth curve; the noise may change. */
  AUTOMATIC,
  /** The exact polynomial, with constant normal noise. */
  POLYNOMIAL;

  public static final Shape DEFAULT = AUTOMATIC;
}
