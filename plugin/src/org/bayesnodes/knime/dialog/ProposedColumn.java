package org.bayesnodes.knime.dialog;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bayesnodes.knime.table.Specs;
import org.bayesnodes.table.Schema;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;

/**
 * Fills in a column that was never chosen, as the dialog opens. The configure step does the same
 * for a node whose dialog stays closed.
 */
public abstract class ProposedColumn implements StateProvider<@Nullable String> {
  private final Class<? extends ParameterReference<String>> setting;
  private final Function<Schema, Optional<String>> proposal;
  private Supplier<? extends @Nullable String> current = () -> null;

  protected ProposedColumn(
      Class<? extends ParameterReference<String>> setting,
      Function<Schema, Optional<String>> proposal) {
    this.setting = setting;
    this.proposal = proposal;
  }

  @Override
  public void init(StateProviderInitializer initializer) {
    initializer.computeBeforeOpenDialog();
    current = initializer.getValueSupplier(setting);
  }

  @Override
  public @Nullable String computeState(NodeParametersInput input) {
    String chosen = current.get();
    return chosen != null
        ? chosen
        : input.getInTableSpec(0).map(Specs::toSchema).flatMap(proposal).orElse(null);
  }
}
