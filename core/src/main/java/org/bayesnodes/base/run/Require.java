package org.bayesnodes.base.run;

/** Checks of numeric settings. Each refuses NaN, and names the setting in the user's words. */
public final class Require {
  private Require() {}

  public static void positive(String setting, double value) {
    check(value > 0 && Double.isFinite(value), setting, "a finite number above 0", value);
  }

  public static void notNegative(String setting, double value) {
    check(value >= 0 && Double.isFinite(value), setting, "a finite number, 0 or more", value);
  }

  public static void probability(String setting, double value) {
    check(value > 0 && value < 1, setting, "above 0 and below 1 (0.95 means 95%)", value);
  }

  public static void share(String setting, double value) {
    check(value >= 0 && value <= 1, setting, "from 0 to 1 (0.02 means 2%)", value);
  }

  public static void between(String setting, long value, long least, long most) {
    check(
        value >= least && value <= most, setting, "from " + least + " to " + most, (double) value);
  }

  private static void check(boolean holds, String setting, String wanted, double value) {
    if (!holds) {
      throw new InputException(
          "The " + setting + " must be " + wanted + ", but is " + Words.number(value) + ".");
    }
  }
}
