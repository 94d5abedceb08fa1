package org.bayesnodes.knime.dialog;

import java.util.List;
import java.util.stream.Stream;
import org.bayesnodes.data.table.ColumnType;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.TypedStringChoice;

/**
 * The columns of exposures or weights at the second port. Choosing none means the column that the
 * posterior was learned with, and the list says so.
 */
public final class SizeChoices extends ColumnChoices {
  SizeChoices() {
    super(1, ColumnType::givesNumbers);
  }

  @Override
  public List<TypedStringChoice> computeState(NodeParametersInput input) {
    return Stream.concat(
            Stream.of(new TypedStringChoice(NONE, "As in learning", null)),
            super.computeState(input).stream())
        .toList();
  }
}
