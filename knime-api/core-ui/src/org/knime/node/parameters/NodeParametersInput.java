package org.knime.node.parameters;

import java.util.Optional;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;

public interface NodeParametersInput {
  Optional<DataTableSpec> getInTableSpec(int port);

  Optional<BufferedDataTable> getInTable(int port);
}
