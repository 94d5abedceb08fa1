package org.knime.core.data;

public final class DataColumnSpecCreator {
  public DataColumnSpecCreator(String name, DataType type) {}

  public native DataColumnSpec createSpec();
}
