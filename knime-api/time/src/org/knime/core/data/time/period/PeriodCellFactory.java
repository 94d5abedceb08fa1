package org.knime.core.data.time.period;

import java.time.Period;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class PeriodCellFactory {
  public static final DataType TYPE = null;

  private PeriodCellFactory() {}

  public static native DataCell create(Period value);
}
