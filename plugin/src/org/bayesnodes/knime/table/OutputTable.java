package org.bayesnodes.knime.table;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.Objects;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.data.time.localdatetime.LocalDateTimeCellFactory;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeCellFactory;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;

/** A KNIME table for core to write. Rows are numbered, unless core passes on the input's keys. */
public final class OutputTable implements Sink, AutoCloseable {
  private final ColumnType[] types;
  private final BufferedDataContainer container;
  private long rowsWritten;

  public OutputTable(Schema schema, ExecutionContext context) {
    types = schema.columns().stream().map(Column::type).toArray(ColumnType[]::new);
    // Either kind of key is unique already.
    container =
        context.createDataContainer(
            Specs.toSpec(schema),
            DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build());
  }

  @Override
  public void write(Block block) {
    boolean keyed = block.width() > types.length;
    for (int row = 0; row < block.size(); row++, rowsWritten++) {
      DataCell[] cells = new DataCell[types.length];
      for (int slot = 0; slot < cells.length; slot++) {
        cells[slot] =
            block.holdsNumbers(slot)
                ? numberCell(block.numbers(slot)[row], types[slot])
                : valueCell(block.values(slot)[row], types[slot]);
      }
      RowKey key =
          keyed
              ? (RowKey) Objects.requireNonNull(block.values(types.length)[row])
              : RowKey.createRowKey(rowsWritten);
      container.addRowToTable(new DefaultRow(key, cells));
    }
  }

  /** Ends the writing, and gives the table. */
  public BufferedDataTable finish() {
    close();
    return container.getTable();
  }

  @Override
  public void close() {
    container.close();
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

  private static DataCell valueCell(@Nullable Object value, ColumnType type) {
    if (value == null) {
      return DataType.getMissingCell();
    }
    return switch (type) {
      case INT -> new IntCell((Integer) value);
      case LONG -> new LongCell((Long) value);
      case DOUBLE -> new DoubleCell((Double) value);
      case BOOLEAN -> (Boolean) value ? BooleanCell.TRUE : BooleanCell.FALSE;
      case DATE -> LocalDateCellFactory.create((LocalDate) value);
      case DATE_TIME -> LocalDateTimeCellFactory.create((LocalDateTime) value);
      case ZONED_DATE_TIME -> ZonedDateTimeCellFactory.create((ZonedDateTime) value);
      case TEXT, UNTYPED, OTHER -> new StringCell((String) value);
    };
  }
}
