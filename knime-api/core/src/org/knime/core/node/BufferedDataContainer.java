package org.knime.core.node;

import org.knime.core.data.DataRow;

public class BufferedDataContainer {
  private BufferedDataContainer() {}

  public native void addRowToTable(DataRow row);

  public native void close();

  public native BufferedDataTable getTable();
}
