package org.bayesnodes.operation.grid;

import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;

/**
 * The settings of Predictive Grid. A range that is left out shows the data and the bands.
 *
 * @param x the range of the predictor, or of the exposure (which is just 1 if left out)
 * @param y the range of the target, or of the count
 * @param xSteps the number of points in the x range, both ends included
 * @param ySteps for regression, the number of points in the y range
 * @param predictor for regression, the predictor that varies; the first if left out
 * @param weight for regression, the weight or the exposure of the new observation, or {@link
 *     #MEAN_WEIGHT}
 * @param count for counts, the observations' count column; if left out, the one that the posterior
 *     was learned from
 * @param exposure for counts, the observations' exposure column; likewise
 * @param level the probability that the equal-tailed bands hold
 * @param xDates whether the x range was given as dates
 * @param namesPredictor for regression, whether both tables end in the predictor under its own name
 * @param ahead for a series, the number of its next steps, which stand in place of the x range; 0
 *     for none
 */
public record GridSettings(
    @Nullable Range x,
    @Nullable Range y,
    int xSteps,
    int ySteps,
    @Nullable String predictor,
    double weight,
    @Nullable String count,
    @Nullable String exposure,
    double level,
    boolean xDates,
    boolean namesPredictor,
    int ahead) {
  public static final int DEFAULT_STEPS = 100;

  /**
   * Stands for the mean weight of each group's fitted rows, or for one mean exposure of all groups.
   */
  public static final double MEAN_WEIGHT = 0;

  public static final int STEP_LIMIT = 100_000;

  /** The most rows in the Grid table, over all groups. */
  public static final long ROW_LIMIT = 50_000_000;

  public static final GridSettings DEFAULT =
      new GridSettings(
          null,
          null,
          DEFAULT_STEPS,
          DEFAULT_STEPS,
          null,
          MEAN_WEIGHT,
          null,
          null,
          Interval.DEFAULT_LEVEL);

  public GridSettings {
    Require.between("number of x steps", xSteps, 2, STEP_LIMIT);
    Require.between("number of y steps", ySteps, 2, STEP_LIMIT);
    Require.between("number of steps ahead", ahead, 0, STEP_LIMIT);
    if (ahead > 0 && x != null) {
      throw new InputException("Choose either a number of steps ahead or a range of x, not both.");
    }
    Require.notNegative("weight", weight);
    Require.probability("interval level", level);
  }

  /** With a range of numbers, and without the predictor's own column. */
  public GridSettings(
      @Nullable Range x,
      @Nullable Range y,
      int xSteps,
      int ySteps,
      @Nullable String predictor,
      double weight,
      @Nullable String count,
      @Nullable String exposure,
      double level) {
    this(x, y, xSteps, ySteps, predictor, weight, count, exposure, level, false, false, 0);
  }
}
