package org.bayesnodes.knime.dialog;

import org.bayesnodes.math.distribution.Interval;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.persistence.Persistor;

/** The setting that every node has. */
public abstract class IntervalParameters implements NodeParameters {
  @Widget(
      title = "Interval level (0.95 means 95%)",
      description =
          """
          The probability that lies between <i>Lower</i> and <i>Upper</i>. Half of the rest lies \
          on each side. A value outside it counts as an alarm, so monitoring often uses 0.997.""")
  @Layout(Sections.Results.class)
  @Persistor(Stored.Level.class)
  String level = String.valueOf(Interval.DEFAULT_LEVEL);

  protected double level() {
    return NumberText.decimal("interval level", level);
  }

  interface Stored {
    final class Level extends StoredNumber.Share {}
  }
}
