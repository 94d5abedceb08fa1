package org.bayesnodes.knime.dialog;

import org.bayesnodes.operation.grid.GridSettings;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MaxValidation;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MinValidation;

/** The limits on the number of points along an axis of a grid. */
public interface StepLimits {
  /** Both ends of the range. */
  final class Least extends MinValidation {
    @Override
    protected double getMin() {
      return 2;
    }
  }

  /** Core's limit. */
  final class Most extends MaxValidation {
    @Override
    protected double getMax() {
      return GridSettings.STEP_LIMIT;
    }
  }
}
