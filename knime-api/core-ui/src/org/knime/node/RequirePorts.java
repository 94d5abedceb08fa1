package org.knime.node;

import java.util.function.Consumer;
import org.knime.core.node.port.PortType;

public interface RequirePorts {
  default DefaultNode.RequireModel ports(Consumer<PortsAdder> ports) {
    throw new UnsupportedOperationException();
  }

  interface PortsAdder {
    PortsAdder addInputPort(String name, String description, PortType type);

    PortsAdder addOutputPort(String name, String description, PortType type);

    default PortsAdder addInputTable(String name, String description) {
      throw new UnsupportedOperationException();
    }

    default PortsAdder addOutputTable(String name, String description) {
      throw new UnsupportedOperationException();
    }
  }
}
