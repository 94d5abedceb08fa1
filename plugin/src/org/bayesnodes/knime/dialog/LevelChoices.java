package org.bayesnodes.knime.dialog;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/** A list of "column=level", for the columns at the first port whose values KNIME knows. */
final class LevelChoices implements StringChoicesProvider {
  @Override
  public List<StringChoice> computeState(NodeParametersInput input) {
    return input.getInTableSpec(0).stream()
        .flatMap(DataTableSpec::stream)
        .flatMap(
            column ->
                Stream.ofNullable(column.getDomain().getValues())
                    .flatMap(Set::stream)
                    .map(level -> column.getName() + "=" + level)
                    .sorted())
        .map(choice -> new StringChoice(choice, choice))
        .toList();
  }
}
