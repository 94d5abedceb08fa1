package org.bayesnodes.model;

import org.bayesnodes.value.Quantity;

/**
 * All that the operations and the hosts need to tell one kind of model from another.
 *
 * @param hasPredictors whether its fits are {@link CurveFit curves}, and not {@link ParameterFit
 *     single parameters}
 */
public record Traits(Response response, Size size, boolean hasPredictors) {
  /** Whether new observations are whole numbers. */
  public boolean isDiscrete() {
    return response.quantity() == Quantity.COUNT;
  }
}
