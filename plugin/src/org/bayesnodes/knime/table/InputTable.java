package org.bayesnodes.knime.table;

import java.util.List;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Table;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataValue;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.IntValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.StringValue;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.time.localdate.LocalDateValue;
import org.knime.core.data.time.localdatetime.LocalDateTimeValue;
import org.knime.core.data.time.zoneddatetime.ZonedDateTimeValue;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.data.v2.RowRead;
import org.knime.core.node.BufferedDataTable;

/** A KNIME table for core to read. Only the columns asked for are fetched. */
public final class InputTable implements Table {
  private final BufferedDataTable table;
  private final Schema schema;

  public InputTable(BufferedDataTable table) {
    this.table = table;
    this.schema = Specs.toSchema(table.getDataTableSpec());
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public Reader open(List<Field> fields) {
    return new CursorReader(fields);
  }

  @Override
  public String rowName(long index) {
    TableFilter oneKey =
        new TableFilter.Builder()
            .withMaterializeColumnIndices()
            .withFromRowIndex(index)
            .withToRowIndex(index)
            .build();
    try (RowCursor cursor = table.cursor(oneKey)) {
      return "row '" + cursor.forward().getRowKey().getString() + "'";
    }
  }

  private static Object valueOf(DataValue cell, ColumnType type) {
    return switch (type) {
      case INT -> ((IntValue) cell).getIntValue();
      case LONG -> ((LongValue) cell).getLongValue();
      case DOUBLE -> ((DoubleValue) cell).getDoubleValue();
      case BOOLEAN -> ((BooleanValue) cell).getBooleanValue();
      case DATE -> ((LocalDateValue) cell).getLocalDate();
      case DATE_TIME -> ((LocalDateTimeValue) cell).getLocalDateTime();
      case ZONED_DATE_TIME -> ((ZonedDateTimeValue) cell).getZonedDateTime();
      case TEXT, UNTYPED, OTHER -> ((StringValue) cell).getStringValue();
    };
  }

  private final class CursorReader implements Reader {
    private final Field[] fields;
    private final RowCursor cursor;
    private long rowsRead;

    CursorReader(List<Field> fields) {
      this.fields = fields.toArray(Field[]::new);
      int[] columns =
          fields.stream()
              .filter(field -> field.form() != Field.Form.ROW)
              .mapToInt(Field::column)
              .distinct()
              .sorted()
              .toArray();
      this.cursor = table.cursor(TableFilter.materializeCols(columns));
    }

    @Override
    public int fill(Block block) {
      int size = 0;
      for (; size < block.size() && cursor.canForward(); size++) {
        copy(cursor.forward(), block, size);
      }
      rowsRead += size;
      return size;
    }

    // isMissing comes first: for a missing cell, getValue gives null or throws, by backend.
    private void copy(RowRead row, Block block, int index) {
      for (int slot = 0; slot < fields.length; slot++) {
        int column = fields[slot].column();
        switch (fields[slot].form()) {
          case NUMBER ->
              block.numbers(slot)[index] =
                  row.isMissing(column)
                      ? Double.NaN
                      : row.<DoubleValue>getValue(column).getDoubleValue();
          case VALUE, TIME ->
              block.values(slot)[index] =
                  row.isMissing(column)
                      ? null
                      : valueOf(row.getValue(column), schema.column(column).type());
          case ROW -> {} // Appended columns find their rows by position.
        }
      }
    }

    @Override
    public double fraction() {
      return table.size() == 0 ? 1 : (double) rowsRead / table.size();
    }

    @Override
    public void close() {
      cursor.close();
    }
  }
}
