package org.bayesnodes.knime.dialog;

import org.bayesnodes.math.distribution.Interval;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.widget.number.NumberInputWidget;
import org.knime.node.parameters.widget.number.NumberInputWidgetValidation.MinValidation.IsPositiveDoubleValidation;

/** The setting that every node has. */
public abstract class IntervalParameters implements NodeParameters {
  @Widget(
      title = "Interval level (0.95 means 95%)",
      description =
          """
          The probability that lies between <i>Lower</i> and <i>Upper</i>. Half of the rest lies \
          on each side.""")
  @NumberInputWidget(
      minValidation = IsPositiveDoubleValidation.class,
      maxValidation = BelowOne.class)
  @Layout(Sections.Intervals.class)
  protected double level = Interval.DEFAULT_LEVEL;
}
