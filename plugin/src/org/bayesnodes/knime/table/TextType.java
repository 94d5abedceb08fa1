package org.bayesnodes.knime.table;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.Period;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Column;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.duration.DurationCellFactory;
import org.knime.core.data.time.localtime.LocalTimeCellFactory;
import org.knime.core.data.time.period.PeriodCellFactory;

/** The KNIME types that core sees as text, and whose cells follow exactly from that text. */
enum TextType {
  STRING,
  DURATION,
  PERIOD,
  LOCAL_TIME;

  /** Any other type is written as a string. */
  static TextType of(DataType type) {
    return Stream.of(values()).filter(each -> each.type().equals(type)).findFirst().orElse(STRING);
  }

  /** The type of the input column that an output column repeats. */
  static TextType of(Column column) {
    return column.origin() instanceof SourceColumn source ? of(source.spec().getType()) : STRING;
  }

  DataType type() {
    return switch (this) {
      case STRING -> StringCell.TYPE;
      case DURATION -> DurationCellFactory.TYPE;
      case PERIOD -> PeriodCellFactory.TYPE;
      case LOCAL_TIME -> LocalTimeCellFactory.TYPE;
    };
  }

  /** Only a posterior whose group column has become a string can bring text that does not fit. */
  DataCell cell(String text, Column column) {
    try {
      return switch (this) {
        case STRING -> new StringCell(text);
        case DURATION -> DurationCellFactory.create(Duration.parse(text.strip()));
        case PERIOD -> PeriodCellFactory.create(Period.parse(text.strip()));
        case LOCAL_TIME -> LocalTimeCellFactory.create(LocalTime.parse(text.strip()));
      };
    } catch (DateTimeException e) {
      throw new InputException(
          "Group column '%s' holds the text '%s' in the posterior, and %s in the data. Give the column the same type in both tables."
              .formatted(column.name(), text, column.description()));
    }
  }
}
