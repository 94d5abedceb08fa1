package org.bayesnodes.operation.predict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.contract.Traits;

/** The columns that describe a forecast, in the Predictor's rows and in the Grid's bands. */
public final class ForecastOutputs {
  static final Output PREDICTION = Output.number("Prediction", "the mean of a new observation.");
  static final Output SD = Output.number("Prediction SD", "its standard deviation.");
  static final Output LOWER =
      Output.number("Lower", "the start of the interval that holds a new observation.");
  static final Output UPPER = Output.number("Upper", "its end.");
  static final Output CURVE_LOWER =
      Output.number(
          "Curve Lower",
          "for a regression, the start of the narrower interval that holds the curve itself.");
  static final Output CURVE_UPPER = Output.number("Curve Upper", "its end.");

  /** All of them, for a description. */
  public static final List<Output> ALL =
      List.of(PREDICTION, SD, LOWER, UPPER, CURVE_LOWER, CURVE_UPPER);

  private ForecastOutputs() {}

  /** Those that a model with these traits has. */
  public static List<Output> of(Traits traits) {
    List<Output> outputs = new ArrayList<>(List.of(PREDICTION, SD));
    Collections.addAll(
        outputs, LOWER.wholeIf(traits.isDiscrete()), UPPER.wholeIf(traits.isDiscrete()));
    if (traits.hasPredictors()) {
      Collections.addAll(outputs, CURVE_LOWER, CURVE_UPPER);
    }
    return outputs;
  }
}
