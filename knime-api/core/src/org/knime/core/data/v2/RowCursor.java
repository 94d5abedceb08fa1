package org.knime.core.data.v2;

import java.io.Closeable;

public interface RowCursor extends Closeable {
  RowRead forward();

  @Override
  void close();
}
