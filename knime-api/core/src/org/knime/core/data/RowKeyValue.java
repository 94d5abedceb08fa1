package org.knime.core.data;

public interface RowKeyValue {
  String getString();

  default RowKey materializeRowKey() {
    throw new UnsupportedOperationException();
  }
}
