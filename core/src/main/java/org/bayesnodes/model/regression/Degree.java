package org.bayesnodes.model.regression;

import org.bayesnodes.base.run.Require;

/** The polynomial's degree: exactly {@code highest}, or left to the data from 0 up to it. */
public record Degree(int highest, boolean fixed) {
  public static final int LIMIT = 30;
  public static final int DEFAULT_HIGHEST = 9;
  public static final Degree DEFAULT = upTo(DEFAULT_HIGHEST);

  public Degree {
    Require.between(fixed ? "degree" : "maximum degree", highest, 0, LIMIT);
  }

  public static Degree exactly(int degree) {
    return new Degree(degree, true);
  }

  public static Degree upTo(int degree) {
    return new Degree(degree, false);
  }

  /** The lowest degree in question. */
  int lowest() {
    return fixed ? highest : 0;
  }
}
