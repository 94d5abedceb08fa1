package org.bayesnodes.contract;

import org.bayesnodes.base.value.Quantity;

/**
 * All that the operations and the hosts need to tell one kind of model from another.
 *
 * @param hasPredictors whether its fits are {@link CurveFit curves}, and not {@link ParameterFit
 *     single parameters}
 */
public record Traits(Response response, Size size, boolean hasPredictors) {
  /** Whether a size is a number of trials, so that a row without one has a single outcome. */
  public boolean hasTrials() {
    return size.quantity() == Quantity.COUNT;
  }

  /** Whether each row has a probability of its own that a trial succeeds. */
  public boolean givesProbabilities() {
    return hasTrials() && hasPredictors;
  }

  /** Whether the response counts events, which have no upper limit. */
  public boolean countsEvents() {
    return isDiscrete() && !hasTrials();
  }

  /** Whether it is a curve, or the means that a regression without predictors gives. */
  public boolean isRegression() {
    return hasPredictors || !isDiscrete();
  }

  /** Whether new observations are whole numbers. */
  public boolean isDiscrete() {
    return response.quantity() == Quantity.COUNT;
  }
}
