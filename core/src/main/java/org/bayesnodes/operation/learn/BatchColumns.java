package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.time.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Lays checked rows out as plain columns, in which they can wait, and makes a {@link Batch} of
 * those. They are the predictors, the response, and any sizes, times and positions.
 */
final class BatchColumns {
  private final int predictors;
  private final boolean sized;
  private final boolean timed;
  private final @Nullable LongUnaryOperator positions;
  private final int observed;
  private double[] timeColumn = {};
  private double[] positionColumn = {};

  /** {@code positions} turns a row's count among those read into its position, if it has one. */
  BatchColumns(Variables variables, boolean timed, @Nullable LongUnaryOperator positions) {
    predictors = variables.predictors().size();
    sized = variables.size() != null;
    this.timed = timed;
    this.positions = positions;
    observed = predictors + (sized ? 2 : 1);
  }

  int width() {
    return observed + (timed ? 1 : 0) + (positions == null ? 0 : 1);
  }

  /** The columns of a block, until the next call. */
  double[][] of(Rows rows, double[] response, int[] groups, Moment[] times, long first) {
    double[][] columns = Arrays.copyOf(rows.beside(response), width());
    if (timeColumn.length < groups.length) {
      timeColumn = new double[groups.length];
      positionColumn = new double[groups.length];
    }
    if (timed) {
      for (int i = 0; i < groups.length; i++) {
        timeColumn[i] = groups[i] < 0 ? 0 : number(times[i]);
      }
      columns[observed] = timeColumn;
    }
    if (positions != null) {
      for (int i = 0; i < groups.length; i++) {
        positionColumn[i] = (double) positions.applyAsLong(first + i);
      }
      columns[columns.length - 1] = positionColumn;
    }
    return columns;
  }

  /** A time as a batch has it. */
  static double number(Moment time) {
    return time.since(time.startOf(0));
  }

  /** Several threads may ask. */
  Batch batch(double[][] columns, int count, List<List<String>> levels) {
    return new Batch(
        new Rows(
            Arrays.copyOf(columns, predictors), sized ? columns[predictors + 1] : null, levels),
        columns[predictors],
        timed ? columns[observed] : null,
        positions == null ? null : columns[columns.length - 1],
        count);
  }
}
