package org.bayesnodes.contract;

import java.util.Locale;

/** What a predictor's values mean. A posterior remembers it, so that later runs read them alike. */
public enum PredictorKind {
  /** Any number. A boolean is 0 or 1. */
  NUMBER,
  /** Days since 1970, with the time of day as the fraction. */
  DATE,
  /** Positions in a list of level names. */
  CATEGORY;

  /** Its name in messages and in the Model column. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
