package org.bayesnodes.knime.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.knime.table.InputTable;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/** A list of the predictors of the posterior at the first port. */
public final class PredictorChoices implements StringChoicesProvider {
  /** The setting that the list is for. */
  public interface Setting extends ParameterReference<String> {}

  private Supplier<? extends @Nullable String> current = () -> null;

  @Override
  public void init(StateProviderInitializer initializer) {
    initializer.computeBeforeOpenDialog();
    current = initializer.getValueSupplier(Setting.class);
  }

  @Override
  public List<StringChoice> computeState(NodeParametersInput input) {
    List<String> names = predictors(input);
    List<StringChoice> choices = new ArrayList<>();
    choices.add(
        new StringChoice(
            ColumnChoices.AUTOMATIC,
            names.isEmpty() ? "The first (execute the input to list all)" : "The first"));
    names.forEach(name -> choices.add(new StringChoice(name, name)));
    // KNIME would mark a stored name as missing, which nobody can tell yet.
    String stored = ColumnChoices.chosen(current.get());
    if (names.isEmpty() && stored != null) {
      choices.add(new StringChoice(stored, stored));
    }
    return choices;
  }

  /** From the Model cells where the input has been executed, or else from the column's heading. */
  private static List<String> predictors(NodeParametersInput input) {
    try {
      return input
          .getInTable(0)
          .map(table -> PosteriorLayout.read(new InputTable(table)))
          .or(() -> Proposal.columns(input, 0).map(PosteriorLayout::expect))
          .map(layout -> layout.variables().predictors())
          .orElse(List.of());
    } catch (InputException noPosterior) {
      return List.of(); // The node reports that, and its dialog must still open.
    }
  }
}
