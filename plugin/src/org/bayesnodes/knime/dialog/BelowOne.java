package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MaxValidation;

/** The upper limit of a probability. Such limits are a hint while typing; core enforces them. */
public final class BelowOne extends MaxValidation {
  @Override
  protected double getMax() {
    return 1;
  }

  @Override
  public boolean isExclusive() {
    return true;
  }
}
