package org.knime.core.data.container.filter;

public final class TableFilter {
  private TableFilter() {}

  public static native TableFilter materializeCols(int... columns);

  public static final class Builder {
    public native Builder withMaterializeColumnIndices(int... columns);

    public native Builder withFromRowIndex(long index);

    public native Builder withToRowIndex(long index);

    public native TableFilter build();
  }
}
