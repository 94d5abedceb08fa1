package org.bayesnodes.base.value;

/** What a column of numbers stands for, and so which values are impossible in it. */
public enum Quantity {
  COUNT(0, 0x1p53, "a count", "9e15"),
  EXPOSURE(0, 1e150, "an exposure", "1e150"),
  WEIGHT(0, 1e150, "a weight", "1e150"),
  MEASUREMENT(-1e150, 1e150, "a value", "1e150");

  private final double least;
  private final double most;
  private final String noun;
  private final String limit;

  Quantity(double least, double most, String noun, String limit) {
    this.least = least;
    this.most = most;
    this.noun = noun;
    this.limit = limit;
  }

  /** The position of the first number from {@code from} on that is impossible or NaN, or -1. */
  public int firstUnusable(double[] numbers, int from, int to) {
    boolean whole = this == COUNT;
    boolean weight = this == WEIGHT;
    for (int i = from; i < to; i++) {
      double value = numbers[i];
      if (!(value >= least && value <= most)
          || (whole && value != Math.rint(value))
          || (weight && value > 0 && value < 1 / most)) {
        return i;
      }
    }
    return -1;
  }

  /** Why the value is impossible, and what to do. */
  public String objection(double value) {
    String remedy = " Correct the value or filter the row out.";
    if (Double.isInfinite(value)) {
      return noun + " cannot be infinite." + remedy;
    }
    if (Math.abs(value) > most) {
      return "the limit for " + noun + " is " + limit + ". Use larger units, or correct the value.";
    }
    if (this == WEIGHT && value > 0) {
      return "a weight must be 0, or at least 1e-150. Multiply all weights by one factor.";
    }
    return value < 0
        ? noun + " cannot be negative." + remedy
        : "a count must be a whole number. If this is a rate, give the events as the count and"
            + " what they were divided by as the exposure.";
  }
}
