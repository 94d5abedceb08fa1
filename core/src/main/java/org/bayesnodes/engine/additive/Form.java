package org.bayesnodes.engine.additive;

/** How the curve follows one predictor. */
public enum Form {
  /** The predictor has one value, so nothing is known of its effect. */
  CONSTANT,
  /** One effect: the step between the two values of a number or of a category. */
  TWO_VALUED,
  /** An effect for each level. */
  CATEGORY,
  LINE,
  QUADRATIC,
  CUBIC,
  /** Anything else: a piecewise polynomial. */
  SMOOTH;

  /** The polynomial's degree, or 0 for what is none. */
  public int degree() {
    return switch (this) {
      case LINE -> 1;
      case QUADRATIC -> 2;
      case CUBIC -> 3;
      default -> 0;
    };
  }
}
