package org.knime.core.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.data.container.DataContainerSettings;

public class ExecutionContext extends ExecutionMonitor {
  private ExecutionContext() {}

  public native BufferedDataContainer createDataContainer(
      DataTableSpec spec, DataContainerSettings settings);

  public native BufferedDataTable createColumnRearrangeTable(
      BufferedDataTable table, ColumnRearranger rearranger, ExecutionMonitor monitor)
      throws CanceledExecutionException;

  public native BufferedDataTable createSpecReplacerTable(
      BufferedDataTable table, DataTableSpec spec);
}
