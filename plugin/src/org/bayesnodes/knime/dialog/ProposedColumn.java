package org.bayesnodes.knime.dialog;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider;

/** Fills in a column that was never chosen, which is null, by the rule of {@link Proposal}. */
public abstract class ProposedColumn implements StateProvider<@Nullable String> {
  private final Class<? extends ParameterReference<String>> setting;
  private final int port;
  private final Function<Schema, Optional<String>> proposal;
  private Supplier<? extends @Nullable String> current = () -> null;

  /** For a column of the table at the first port. */
  protected ProposedColumn(
      Class<? extends ParameterReference<String>> setting,
      Function<Schema, Optional<String>> proposal) {
    this(setting, 0, proposal);
  }

  /** The proposal for an optional column gives {@link ColumnChoices#NONE} where none suits. */
  protected ProposedColumn(
      Class<? extends ParameterReference<String>> setting,
      int port,
      Function<Schema, Optional<String>> proposal) {
    this.setting = setting;
    this.port = port;
    this.proposal = proposal;
  }

  /** The column that a new node starts with. */
  public @Nullable String propose(NodeParametersInput input) {
    return Proposal.columns(input, port).flatMap(proposal).orElse(null);
  }

  @Override
  public void init(StateProviderInitializer initializer) {
    // Only a change after it has opened makes the dialog offer to apply the settings.
    initializer.computeAfterOpenDialog();
    current = initializer.getValueSupplier(setting);
  }

  @Override
  public @Nullable String computeState(NodeParametersInput input) {
    String chosen = current.get();
    return chosen != null ? chosen : propose(input);
  }
}
