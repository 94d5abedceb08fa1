package org.bayesnodes.group;

import java.util.Arrays;
import org.bayesnodes.model.Rows;
import org.bayesnodes.model.Traits;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.MissingValueScreen;
import org.bayesnodes.value.Quantity;

/**
 * Where a scan's blocks hold the columns of a model. A slot is -1 where there is no such column.
 */
public final class ModelSlots {
  private final int[] predictors;
  private final int response;
  private final int size;

  private ModelSlots(int[] predictors, int response, int size) {
    this.predictors = predictors;
    this.response = response;
    this.size = size;
  }

  /** Chooses the columns at these positions, which each row then needs. */
  public static ModelSlots need(
      MissingValueScreen screen, Traits traits, int[] predictors, int response, int size) {
    return new ModelSlots(
        Arrays.stream(predictors)
            .map(column -> screen.need(column, Quantity.MEASUREMENT))
            .toArray(),
        screen.need(response, traits.response().quantity()),
        screen.need(size, traits.size().quantity()));
  }

  public int response() {
    return response;
  }

  public int size() {
    return size;
  }

  /** The block's predictors and sizes. */
  public Rows rows(Block block) {
    double[][] columns = new double[predictors.length][];
    Arrays.setAll(columns, j -> block.numbers(predictors[j]));
    return new Rows(columns, size < 0 ? null : block.numbers(size));
  }

  /** One row of the block. */
  Observation observation(Block block, int row) {
    return new Observation(
        Arrays.stream(predictors).mapToDouble(slot -> block.numbers(slot)[row]).toArray(),
        block.numbers(response)[row],
        size < 0 ? 1 : block.numbers(size)[row]);
  }
}
