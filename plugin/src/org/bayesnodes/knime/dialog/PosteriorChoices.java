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

/** A list of names from the posterior at the first port, which may not have been executed yet. */
public abstract class PosteriorChoices implements StringChoicesProvider {
  private final Class<? extends ParameterReference<String>> setting;
  private final List<StringChoice> special;
  private Supplier<? extends @Nullable String> current = () -> null;

  /** The special choices stand above the names. */
  protected PosteriorChoices(
      Class<? extends ParameterReference<String>> setting, StringChoice... special) {
    this.setting = setting;
    this.special = List.of(special);
  }

  /** The names, or none where they cannot be known yet. */
  protected abstract List<String> names(PosteriorLayout posterior, NodeParametersInput input);

  @Override
  public void init(StateProviderInitializer initializer) {
    initializer.computeBeforeOpenDialog();
    current = initializer.getValueSupplier(setting);
  }

  @Override
  public List<StringChoice> computeState(NodeParametersInput input) {
    List<String> names = known(input);
    List<StringChoice> choices = new ArrayList<>(special);
    names.forEach(name -> choices.add(new StringChoice(name, name)));
    if (names.isEmpty()) {
      StringChoice first = special.get(0);
      choices.set(
          0, new StringChoice(first.id(), first.text() + " (execute the input to list all)"));
      // KNIME would mark a stored name as missing, which nobody can tell yet.
      String stored = ColumnChoices.chosen(current.get());
      if (stored != null && special.stream().noneMatch(choice -> choice.id().equals(stored))) {
        choices.add(new StringChoice(stored, stored));
      }
    }
    return choices;
  }

  /** By the Model cells where the input has been executed, or else by the column's heading. */
  private List<String> known(NodeParametersInput input) {
    try {
      return input
          .getInTable(0)
          .map(table -> PosteriorLayout.read(new InputTable(table)))
          .or(() -> Proposal.columns(input, 0).map(PosteriorLayout::expect))
          .map(layout -> names(layout, input))
          .orElse(List.of());
    } catch (InputException noPosterior) {
      return List.of(); // The node reports that, and its dialog must still open.
    }
  }
}
