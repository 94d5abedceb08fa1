package org.knime.core.data.def;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class BooleanCell extends DataCell {
  public static final DataType TYPE = null;
  public static final BooleanCell TRUE = null;
  public static final BooleanCell FALSE = null;

  private BooleanCell() {}
}
