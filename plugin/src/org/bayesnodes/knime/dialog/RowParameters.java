package org.bayesnodes.knime.dialog;

import org.bayesnodes.data.table.MissingValues;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of every node that works through rows of data. */
public abstract class RowParameters extends IntervalParameters {
  @Widget(
      title = "If a value is missing",
      description =
          """
          What to do with a row that lacks a value that is needed, or holds NaN. With <i>Keep</i>, the \
          regressions learn from and predict a row that lacks only predictors: a blank category is a \
          level, and intervals widen by what is unknown. Any other such row is skipped, as is every \
          one for an exact polynomial. With <i>Skip</i>, it is not learned from, or gets missing predictions, and a warning gives the count. With \
          <i>Fail</i>, the node stops, and names the column and the row.""")
  @ValueSwitchWidget
  @Layout(Sections.IncompleteRows.class)
  protected MissingValues onMissing = MissingValues.DEFAULT;
}
