package org.bayesnodes.knime.dialog;

import java.util.Optional;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.knime.table.Specs;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;

/**
 * The rule for all columns that a node proposes: it does so only where KNIME will store the result.
 * That is in the parameters' constructor that takes a {@link NodeParametersInput}, which KNIME
 * calls for a new node, and as the dialog opens. A guess in the configure step would be made afresh
 * after each load, and a scheduled run would change its column along with its table.
 */
public final class Proposal {
  private Proposal() {}

  /** The columns at a port, if they are known. */
  public static Optional<Schema> columns(NodeParametersInput input, int port) {
    return input.getInTableSpec(port).map(Specs::toSchema);
  }

  /** The column of a required setting, whose title in the dialog is given. */
  public static String required(@Nullable String column, String title) {
    if (column == null) {
      throw new InputException(
          "No column is chosen for '%s'. Open the dialog, which proposes one if the table has a suitable one, and apply the settings."
              .formatted(title));
    }
    return column;
  }
}
