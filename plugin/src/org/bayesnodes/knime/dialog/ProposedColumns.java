package org.bayesnodes.knime.dialog;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;

/**
 * Puts columns of the first port into an empty list, by the rule of {@link Proposal}. It depends on
 * another proposed column, as a predictor does on the target.
 */
public abstract class ProposedColumns implements StateProvider<String[]> {
  private final Class<? extends ParameterReference<String[]>> setting;
  private final Class<? extends ProposedColumn> otherSetting;
  private final BiFunction<Schema, String, List<String>> proposal;
  private Supplier<String[]> current = () -> new String[0];
  private Supplier<@Nullable String> other = () -> null;

  protected ProposedColumns(
      Class<? extends ParameterReference<String[]>> setting,
      Class<? extends ProposedColumn> otherSetting,
      BiFunction<Schema, String, List<String>> proposal) {
    this.setting = setting;
    this.otherSetting = otherSetting;
    this.proposal = proposal;
  }

  /** The list that a new node starts with, beside the other column. */
  public String[] propose(NodeParametersInput input, @Nullable String beside) {
    return beside == null
        ? new String[0]
        : Proposal.columns(input, 0).stream()
            .flatMap(data -> proposal.apply(data, beside).stream())
            .toArray(String[]::new);
  }

  @Override
  public void init(StateProviderInitializer initializer) {
    current = initializer.getValueSupplier(setting);
    other = initializer.computeFromProvidedState(otherSetting);
  }

  @Override
  public String[] computeState(NodeParametersInput input) {
    String[] chosen = current.get();
    return chosen.length > 0 || mayStayEmpty() ? chosen : propose(input, other.get());
  }

  /** Whether an empty list is the user's own choice. */
  protected boolean mayStayEmpty() {
    return false;
  }
}
