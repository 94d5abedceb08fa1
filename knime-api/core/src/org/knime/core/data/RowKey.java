package org.knime.core.data;

public final class RowKey {
  private RowKey() {}

  public static native RowKey createRowKey(long index);
}
