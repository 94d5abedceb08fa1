package org.bayesnodes.operation.check;

/**
 * Finds a group's longest run of consecutive rows that lie clearly to one side of their forecasts.
 */
final class OneSidedRuns {
  /**
   * A run counts only where its summed error is so many of the forecasts' SDs. Most rare counts and
   * skewed amounts lie below their means, so that a long run of them alone says nothing.
   */
  private static final double LEAST_SCORE = 4;

  /**
   * Consecutive rows on one side.
   *
   * @param first the first row's position in the table
   */
  record Run(long first, long length, boolean above) {}

  private Run longest = new Run(0, 0, false);
  private long first;
  private long length;
  private double errors;
  private double variances;

  void add(double error, double variance, long position) {
    if (Math.signum(error) != Math.signum(errors)) {
      longest = longest();
      first = position;
      length = 0;
      errors = 0;
      variances = 0;
    }
    length++;
    errors += error;
    variances += variance;
  }

  /** Its length is 0 where there is none. */
  Run longest() {
    return length > longest.length() && Math.abs(errors) > LEAST_SCORE * Math.sqrt(variances)
        ? new Run(first, length, errors > 0)
        : longest;
  }
}
