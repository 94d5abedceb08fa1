package org.knime.core.data.v2;

import org.knime.core.data.RowKeyValue;

public interface RowRead extends RowValueRead {
  RowKeyValue getRowKey();
}
