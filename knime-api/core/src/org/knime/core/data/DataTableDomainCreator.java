package org.knime.core.data;

public class DataTableDomainCreator {
  public DataTableDomainCreator(DataTableSpec spec, boolean initDomain) {}

  public native void updateDomain(DataRow row);

  public native DataTableSpec createSpec();
}
