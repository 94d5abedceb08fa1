package org.knime.core.data.container;

import org.knime.core.data.DataColumnSpec;

public abstract class AbstractCellFactory implements CellFactory {
  public AbstractCellFactory(DataColumnSpec... columns) {}
}
