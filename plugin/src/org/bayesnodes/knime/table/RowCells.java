package org.bayesnodes.knime.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Schema;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.data.time.localdatetime.LocalDateTimeCellFactory;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeCellFactory;

/** Turns the rows of core's blocks into KNIME's cells. */
final class RowCells {
  private final Column[] columns;
  private final TextType[] textTypes;

  RowCells(Schema schema) {
    columns = schema.columns().toArray(Column[]::new);
    textTypes = schema.columns().stream().map(TextType::of).toArray(TextType[]::new);
  }

  DataCell[] of(Block block, int row) {
    DataCell[] cells = new DataCell[columns.length];
    for (int slot = 0; slot < cells.length; slot++) {
      cells[slot] =
          block.holdsNumbers(slot)
              ? numberCell(block.numbers(slot)[row], columns[slot].type())
              : valueCell(block.values(slot)[row], slot);
    }
    return cells;
  }

  private static DataCell numberCell(double number, ColumnType type) {
    if (Double.isNaN(number)) {
      return DataType.getMissingCell();
    }
    return switch (type) {
      case INT -> new IntCell((int) number);
      case LONG -> new LongCell((long) number);
      case BOOLEAN -> number == 0 ? BooleanCell.FALSE : BooleanCell.TRUE;
      default -> new DoubleCell(number);
    };
  }

  private DataCell valueCell(@Nullable Object value, int slot) {
    if (value == null) {
      return DataType.getMissingCell();
    }
    return switch (columns[slot].type()) {
      case INT -> new IntCell((Integer) value);
      case LONG -> new LongCell((Long) value);
      case DOUBLE -> new DoubleCell((Double) value);
      case BOOLEAN -> (Boolean) value ? BooleanCell.TRUE : BooleanCell.FALSE;
      case DATE -> LocalDateCellFactory.create((LocalDate) value);
      case DATE_TIME -> LocalDateTimeCellFactory.create((LocalDateTime) value);
      case ZONED_DATE_TIME -> ZonedDateTimeCellFactory.create((ZonedDateTime) value);
      case TEXT, UNTYPED, OTHER -> textTypes[slot].cell((String) value, columns[slot]);
    };
  }
}
