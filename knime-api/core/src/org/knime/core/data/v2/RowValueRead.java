package org.knime.core.data.v2;

import org.knime.core.data.DataValue;

public interface RowValueRead {
  boolean isMissing(int column);

  @SuppressWarnings("TypeParameterUnusedInFormals")
  <D extends DataValue> D getValue(int column);
}
