package org.knime.core.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortType;

public final class BufferedDataTable implements PortObject {
  public static final PortType TYPE_OPTIONAL = null;

  private BufferedDataTable() {}

  public native DataTableSpec getDataTableSpec();

  public native long size();

  public native RowCursor cursor(TableFilter filter);
}
