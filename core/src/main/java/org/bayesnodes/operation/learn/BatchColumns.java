package org.bayesnodes.operation.learn;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.bayesnodes.contract.Batch;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.time.Moment;

/**
 * Lays checked rows out as plain columns, in which they can wait, and makes a {@link Batch} of
 * those. They are the predictors, the response, and any sizes, times and positions.
 */
final class BatchColumns {
  private final int predictors;
  private final boolean sized;
  private final boolean timed;
  private final boolean placed;
  private final int observed;
  private double[] timeColumn = {};
  private double[] positionColumn = {};

  BatchColumns(Variables variables, boolean timed, boolean placed) {
    predictors = variables.predictors().size();
    sized = variables.size() != null;
    this.timed = timed;
    this.placed = placed;
    observed = predictors + (sized ? 2 : 1);
  }

  int width() {
    return observed + (timed ? 1 : 0) + (placed ? 1 : 0);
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
        timeColumn[i] = groups[i] < 0 ? 0 : times[i].number();
      }
      columns[observed] = timeColumn;
    }
    if (placed) {
      for (int i = 0; i < groups.length; i++) {
        positionColumn[i] = (double) (first + i);
      }
      columns[columns.length - 1] = positionColumn;
    }
    return columns;
  }

  /** A copy of the first rows, with their positions turned into those in a larger table. */
  double[][] relocated(double[][] columns, int count, LongUnaryOperator positions) {
    double[][] copy = new double[columns.length][];
    Arrays.setAll(copy, c -> Arrays.copyOf(columns[c], count));
    double[] last = copy[copy.length - 1];
    for (int i = 0; placed && i < count; i++) {
      last[i] = (double) positions.applyAsLong((long) last[i]);
    }
    return copy;
  }

  /** Several threads may ask. */
  Batch batch(double[][] columns, int count, List<List<String>> levels) {
    return new Batch(
        new Rows(
            Arrays.copyOf(columns, predictors), sized ? columns[predictors + 1] : null, levels),
        columns[predictors],
        timed ? columns[observed] : null,
        placed ? columns[columns.length - 1] : null,
        count);
  }
}
