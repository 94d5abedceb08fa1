package org.bayesnodes.data.group;

import java.util.Arrays;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Size;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.MissingValueScreen;
import org.bayesnodes.data.table.Scan;

/**
 * Where a scan's blocks hold the columns of a model. A slot is -1 where there is no such column.
 */
public final class ModelSlots {
  private final int[] predictors;
  private final int response;
  private final int size;
  private final Size.Rule rule;

  private ModelSlots(
      MissingValueScreen screen,
      Traits traits,
      int[] predictors,
      ResponseColumn response,
      int size) {
    this.predictors = predictors;
    this.rule = traits.size().rule();
    this.response = response.need(screen, traits.response().quantity());
    this.size = screen.need(size, traits.size().quantity());
  }

  /** Chooses these columns, which each row then needs. They hold numbers once they are screened. */
  public static ModelSlots need(
      MissingValueScreen screen,
      Traits traits,
      PredictorColumns predictors,
      ResponseColumn response,
      int size) {
    return new ModelSlots(screen, traits, predictors.need(screen, false), response, size);
  }

  /** The same for rows that are gathered over blocks, so that a level keeps its code. */
  public static ModelSlots gather(
      MissingValueScreen screen,
      Traits traits,
      PredictorColumns predictors,
      ResponseColumn response,
      int size) {
    return new ModelSlots(screen, traits, predictors.need(screen, true), response, size);
  }

  public int predictor(int index) {
    return predictors[index];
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
    return new Rows(
        columns,
        size < 0 ? null : block.numbers(size),
        Arrays.stream(predictors).mapToObj(block::levels).toList());
  }

  /** Refuses an observed value in this slot that its row's size rules out, but not in group -1. */
  public void refuseImpossible(Scan scan, Block block, long first, int slot, int[] groups) {
    double[] observed = block.numbers(slot);
    Rows rows = rows(block);
    for (int i = 0; i < groups.length; i++) {
      String objection = groups[i] < 0 ? null : rule.objection(observed[i], rows.size(i));
      if (objection != null) {
        throw scan.refusal(slot, first + i, Words.number(observed[i]), objection);
      }
    }
  }
}
