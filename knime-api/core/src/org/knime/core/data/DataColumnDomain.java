package org.knime.core.data;

import java.util.Set;

public final class DataColumnDomain {
  private DataColumnDomain() {}

  public native Set<DataCell> getValues();
}
