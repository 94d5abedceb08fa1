package org.knime.core.data.time.zoneddatetime;

import java.time.ZonedDateTime;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

public final class ZonedDateTimeCellFactory {
  public static final DataType TYPE = null;

  private ZonedDateTimeCellFactory() {}

  public static native DataCell create(ZonedDateTime value);
}
