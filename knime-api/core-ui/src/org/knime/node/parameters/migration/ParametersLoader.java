package org.knime.node.parameters.migration;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;

public interface ParametersLoader<T> {
  T load(NodeSettingsRO settings) throws InvalidSettingsException;
}
