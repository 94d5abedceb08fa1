package org.bayesnodes.cli.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Table;
import org.jspecify.annotations.Nullable;

/** One pass over a file, which parses each wanted cell in the form that its field asks for. */
final class CellReader implements Table.Reader {
  private static final int QUOTED_LENGTH = 60;

  /** Core has thousands of rows under way. Larger ones are read again, to spare the heap. */
  private static final int CARRIED_ROW_BYTES = 512;

  private final CsvTable table;
  private final RowCursor cursor;
  private final Field[] fields;
  private final NumberParser numbers;
  private final CellCache labels;
  private final CellCache times;
  private final TotalRows totals;
  private final int handleSlot;
  private long rowsRead;

  CellReader(CsvTable table, List<Field> fields) {
    this.table = table;
    this.fields = fields.toArray(Field[]::new);
    Lookahead decimalClue = new Lookahead(table, fields, Field.Form.NUMBER);
    numbers = new NumberParser(table, decimalClue);
    DateParser dates =
        new DateParser(table.format(), new Lookahead(table, fields, Field.Form.VALUE));
    LabelAndTimeParser values = new LabelAndTimeParser(table, numbers, dates);
    labels = new CellCache(values::label);
    times = new CellCache(values::time);
    totals = new TotalRows(table, fields, () -> new NumberParser(table, decimalClue));
    handleSlot = fields.indexOf(Field.row());
    cursor = table.cursor();
  }

  @Override
  public int fill(Block block) {
    int size = 0;
    while (size < block.size()) {
      Row row = cursor.next();
      if (row == null) {
        totals.finish();
        break;
      }
      if (!totals.skips(row.line())) {
        readRow(row, block, size++);
        table.noteLine(rowsRead++, row.line());
      }
    }
    return size;
  }

  private void readRow(Row row, Block block, int index) {
    Map<Integer, String> respelled = Map.of();
    for (int slot = 0; slot < fields.length; slot++) {
      Field field = fields[slot];
      if (field.form() == Field.Form.ROW) {
        continue;
      }
      String cell = row.cell(field.column());
      try {
        if (field.form() != Field.Form.NUMBER) {
          block.values(slot)[index] =
              field.form() == Field.Form.TIME ? time(cell) : labels.read(cell);
          continue;
        }
        double value = numbers.parse(cell);
        block.numbers(slot)[index] = value;
        totals.watch(slot, value, row, cursor.headerLine());
        if (handleSlot >= 0 && numbers.isForeign(cell)) {
          respelled = respelled.isEmpty() ? new HashMap<>() : respelled;
          respelled.put(field.column(), CsvSink.spell(value));
        }
      } catch (BadCell e) {
        totals.refuseIfTotal(row.line()); // Its label may stand where a time is due.
        throw refusal(row, field.column(), e);
      }
    }
    if (handleSlot >= 0) {
      Row carried = row.bytes() <= CARRIED_ROW_BYTES ? row : null;
      block.values(handleSlot)[index] = new PassedRows.Source(row.line(), carried, respelled);
    }
  }

  private @Nullable Object time(String cell) {
    Object plain = LabelAndTimeParser.quickTime(cell);
    return plain != null ? plain : times.read(cell);
  }

  private InputException refusal(Row row, int column, BadCell fault) {
    String cell = row.cell(column);
    return new InputException(
        "The value '%s' in column '%s', %s, %s"
            .formatted(
                cell.length() > QUOTED_LENGTH ? cell.substring(0, QUOTED_LENGTH) + "..." : cell,
                table.schema().column(column).name(),
                table.lineName(row.line()),
                fault.getMessage()),
        fault);
  }

  @Override
  public double fraction() {
    return cursor.fraction();
  }

  @Override
  public void close() {
    cursor.close();
    totals.close();
  }
}
