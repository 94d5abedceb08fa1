package org.bayesnodes.knime.table;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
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

  /**
   * The fields that one loop copies. Choosing the form at each cell made reading a third slower.
   */
  private static final class Slots {
    final int[] slots;
    final int[] columns;

    Slots(List<Field> fields, Field.Form... forms) {
      slots =
          IntStream.range(0, fields.size())
              .filter(slot -> List.of(forms).contains(fields.get(slot).form()))
              .toArray();
      columns = IntStream.of(slots).map(slot -> fields.get(slot).column()).toArray();
    }
  }

  private final class CursorReader implements Reader {
    private final Slots numbers;
    private final Slots values;
    private final ColumnType[] valueTypes;
    private final RowCursor cursor;
    private long rowsRead;

    // A ROW field stays empty, since appended columns find their rows by position.
    CursorReader(List<Field> fields) {
      numbers = new Slots(fields, Field.Form.NUMBER);
      values = new Slots(fields, Field.Form.VALUE, Field.Form.TIME);
      valueTypes =
          IntStream.of(values.columns)
              .mapToObj(column -> schema.column(column).type())
              .toArray(ColumnType[]::new);
      int[] columns =
          IntStream.concat(IntStream.of(numbers.columns), IntStream.of(values.columns))
              .distinct()
              .sorted()
              .toArray();
      cursor = table.cursor(TableFilter.materializeCols(columns));
    }

    // isMissing comes first: for a missing cell, getValue gives null or throws, by backend.
    @Override
    public int fill(Block block) {
      int size = (int) Math.min(block.size(), table.size() - rowsRead);
      double[][] numberArrays =
          IntStream.of(numbers.slots).mapToObj(block::numbers).toArray(double[][]::new);
      int[] numberColumns = numbers.columns;
      int[] valueColumns = values.columns;
      for (int index = 0; index < size; index++) {
        RowRead row = cursor.forward();
        for (int i = 0; i < numberColumns.length; i++) {
          int column = numberColumns[i];
          numberArrays[i][index] =
              row.isMissing(column)
                  ? Double.NaN
                  : row.<DoubleValue>getValue(column).getDoubleValue();
        }
        for (int i = 0; i < valueColumns.length; i++) {
          int column = valueColumns[i];
          block.values(values.slots[i])[index] =
              row.isMissing(column) ? null : valueOf(row.getValue(column), valueTypes[i]);
        }
      }
      rowsRead += size;
      return size;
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
