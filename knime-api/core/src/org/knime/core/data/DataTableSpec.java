package org.knime.core.data;

import java.util.stream.Stream;
import org.knime.core.node.port.PortObjectSpec;

public final class DataTableSpec implements PortObjectSpec {
  public DataTableSpec(DataColumnSpec... columns) {}

  public DataTableSpec(DataTableSpec left, DataTableSpec right) {}

  public native Stream<DataColumnSpec> stream();

  public native DataColumnSpec getColumnSpec(int index);
}
