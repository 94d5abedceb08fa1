package org.knime.core.data.container;

import org.knime.core.data.DataTableSpec;

public class ColumnRearranger {
  public ColumnRearranger(DataTableSpec spec) {}

  public final native void append(CellFactory factory);
}
