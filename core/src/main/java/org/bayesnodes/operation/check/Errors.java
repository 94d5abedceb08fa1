package org.bayesnodes.operation.check;

/** The sums that tell whether some rows' predictions are off to one side. */
final class Errors {
  private long rows;
  private double observed;
  private double predicted;

  /** The errors' mean and their squared distances from it, as Welford updates them. */
  private double mean;

  private double scatter;

  /** The sum of the variances that the forecasts claim. */
  private double claimed;

  void add(ScoredBlock block, int row) {
    double error = block.observed[row] - block.means[row];
    double step = error - mean;
    rows++;
    observed += block.observed[row];
    predicted += block.means[row];
    mean += step / (double) rows;
    scatter += step * (error - mean);
    claimed += block.variances[row];
  }

  long rows() {
    return rows;
  }

  double observed() {
    return observed;
  }

  double predicted() {
    return predicted;
  }

  /** Observed less predicted, on average. */
  double mean() {
    return mean;
  }

  double rootMeanSquare() {
    return Math.hypot(mean, Math.sqrt(scatter / (double) rows));
  }

  /**
   * The summed error in units of its SD. Of the variance that the errors show and the one that the
   * forecasts claim, the larger counts: a few rows, or rows without a rare event, show too little.
   */
  double score() {
    return Math.abs(mean) * (double) rows / Math.sqrt(Math.max(scatter, claimed));
  }
}
