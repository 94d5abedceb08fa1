package org.knime.base.data.xml;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public class SvgCell extends DataCell {
  public static final DataType TYPE = null;

  private SvgCell() {}
}
