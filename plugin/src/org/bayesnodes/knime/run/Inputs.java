package org.bayesnodes.knime.run;

import java.util.Objects;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.jspecify.annotations.Nullable;

/** The columns at a node's input ports, which are all that core needs to set up an operation. */
public interface Inputs {
  /** The columns at an optional port, or null where it is not connected. */
  @Nullable Schema optionalSchema(int port);

  /** The layout of the posterior at a port, as far as it can be known in this step. */
  PosteriorLayout posterior(int port);

  default Schema schema(int port) {
    return Objects.requireNonNull(optionalSchema(port));
  }
}
