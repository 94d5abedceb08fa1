package org.knime.core.data.time.duration;

import java.time.Duration;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class DurationCellFactory {
  public static final DataType TYPE = null;

  private DurationCellFactory() {}

  public static native DataCell create(Duration value);
}
