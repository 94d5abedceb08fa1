package org.knime.core.node.port.inactive;

import org.knime.core.node.port.PortObjectSpec;

public final class InactiveBranchPortObjectSpec implements PortObjectSpec {
  public static final InactiveBranchPortObjectSpec INSTANCE = null;

  private InactiveBranchPortObjectSpec() {}
}
