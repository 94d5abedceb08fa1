package org.knime.core.data.time.localdate;

import java.time.LocalDate;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class LocalDateCellFactory {
  public static final DataType TYPE = null;

  private LocalDateCellFactory() {}

  public static native DataCell create(LocalDate value);
}
