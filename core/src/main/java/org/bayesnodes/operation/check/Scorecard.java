package org.bayesnodes.operation.check;

import java.util.List;
import org.bayesnodes.base.value.Cells;
import org.bayesnodes.base.value.Output;

/** How one group's rows compare with their forecasts, as running sums. */
final class Scorecard {
  /** The columns, in the order of {@link #write}. */
  static final List<Output> OUTPUTS =
      List.of(
          Output.whole("Rows", "the number of rows that were checked."),
          Output.number(
              "Covered",
              "the share of them inside their interval. It should be near the interval level, and for small counts above it."),
          Output.number(
              "Mean Log Density",
              "the mean natural logarithm of the observed values' probability or density. Of two models, the higher predicts these rows better."),
          Output.number("RMSE", "the root of the mean squared distance from the prediction."),
          Output.whole("Too High", "the number of rows above their interval."),
          Output.whole("Too Low", "the number of rows below it."));

  /** The columns of {@link #writeDetails}. */
  static final List<Output> DETAILS =
      List.of(
          Output.number(
              "Observed / Predicted",
              "the sum of the observed values over that of the predictions. It should be near 1."),
          Output.number("Mean Absolute Error", "the mean distance from the prediction."),
          Output.number(
              "Interval Width",
              "the mean width of the intervals. Wide ones cover everything, and say little."),
          Output.number(
              "Gain over Naive",
              "the share by which RMSE is below that of a forecast that knows only these rows' average. Below 0, that average does better than the model."));

  static final Output LOG_LOSS =
      Output.number(
          "Log Loss",
          "for a logistic regression, minus the mean natural logarithm of the probability that each trial's outcome had. Lower is better, and a fair coin has 0.693.");

  private final Errors errors = new Errors();
  private final NaiveForecast naive = new NaiveForecast();
  private final OneSidedRuns runs = new OneSidedRuns();
  private long tooHigh;
  private long tooLow;
  private double logDensities;
  private double absoluteErrors;
  private double widths;
  private double losses;
  private double trials;

  /** Takes a row, which is at this position in the table. */
  void add(ScoredBlock block, int row, long position) {
    double observed = block.observed[row];
    double error = observed - block.means[row];
    errors.add(block, row);
    naive.add(observed, block.exposure(row));
    runs.add(error, block.variances[row], position);
    tooHigh += observed > block.uppers[row] ? 1 : 0;
    tooLow += observed < block.lowers[row] ? 1 : 0;
    logDensities += block.logDensities[row];
    absoluteErrors += Math.abs(error);
    widths += block.uppers[row] - block.lowers[row];
  }

  /** Takes the trials of a row whose forecast is of successes. */
  void addTrials(ScoredBlock block, int row) {
    double size = block.exposure(row);
    double successes = block.observed[row];
    double probability = block.means[row] / size;
    trials += size;
    losses -= successes > 0 ? successes * Math.log(probability) : 0;
    losses -= successes < size ? (size - successes) * Math.log1p(-probability) : 0;
  }

  double logLoss() {
    return Cells.finite(losses / trials);
  }

  Errors errors() {
    return errors;
  }

  OneSidedRuns.Run longestRun() {
    return runs.longest();
  }

  void write(Cells cells) {
    double count = (double) errors.rows();
    cells
        .number(count)
        .number((double) (errors.rows() - tooHigh - tooLow) / count)
        .number(logDensities / count)
        .number(errors.rootMeanSquare())
        .number((double) tooHigh)
        .number((double) tooLow);
  }

  void writeDetails(Cells cells) {
    double count = (double) errors.rows();
    cells
        .number(errors.observed() / errors.predicted())
        .number(absoluteErrors / count)
        .number(widths / count)
        .number(1 - errors.rootMeanSquare() / naive.rootMeanSquare());
  }
}
