package org.knime.core.data.container;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;
import org.knime.core.node.ExecutionMonitor;

public interface CellFactory {
  default DataCell[] getCells(DataRow row, long index) {
    throw new UnsupportedOperationException();
  }

  default void setProgress(long row, long rows, RowKey key, ExecutionMonitor monitor) {
    throw new UnsupportedOperationException();
  }
}
