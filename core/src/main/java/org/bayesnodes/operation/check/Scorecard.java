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

  private long rows;
  private long tooHigh;
  private long tooLow;
  private double logDensities;
  private double squaredErrors;

  void add(ScoredBlock block, int row) {
    double observed = block.observed[row];
    double error = observed - block.means[row];
    rows++;
    tooHigh += observed > block.uppers[row] ? 1 : 0;
    tooLow += observed < block.lowers[row] ? 1 : 0;
    logDensities += block.logDensities[row];
    squaredErrors += error * error;
  }

  void write(Cells cells) {
    double count = (double) rows;
    cells
        .number(count)
        .number((double) (rows - tooHigh - tooLow) / count)
        .number(logDensities / count)
        .number(Math.sqrt(squaredErrors / count))
        .number((double) tooHigh)
        .number((double) tooLow);
  }
}
