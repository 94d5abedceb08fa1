package org.knime.core.node.port.inactive;

import org.knime.core.node.port.PortObject;

public final class InactiveBranchPortObject implements PortObject {
  public static final InactiveBranchPortObject INSTANCE = null;

  private InactiveBranchPortObject() {}
}
