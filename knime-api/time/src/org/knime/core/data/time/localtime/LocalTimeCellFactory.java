package org.knime.core.data.time.localtime;

import java.time.LocalTime;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class LocalTimeCellFactory {
  public static final DataType TYPE = null;

  private LocalTimeCellFactory() {}

  public static native DataCell create(LocalTime value);
}
