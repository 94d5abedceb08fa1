package org.bayesnodes.knime.dialog;

import org.bayesnodes.table.MissingValues;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.layout.Layout;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;

/** The settings of every node that works through rows of data. */
public abstract class RowParameters extends IntervalParameters {
  enum OnMissing {
    @Label(
        value = "Skip and warn",
        description =
            "The row is not learned from, or gets missing predictions. A warning gives the count.")
    SKIP,
    @Label(value = "Fail", description = "The node stops, and names the column and the row.")
    FAIL
  }

  @Widget(
      title = "If a value is missing",
      description = "What to do with a row that lacks a value that is needed, or holds NaN.")
  @ValueSwitchWidget
  @Layout(Sections.IncompleteRows.class)
  OnMissing onMissing = OnMissing.SKIP;

  protected MissingValues missingValues() {
    return switch (onMissing) {
      case SKIP -> MissingValues.SKIP;
      case FAIL -> MissingValues.FAIL;
    };
  }
}
