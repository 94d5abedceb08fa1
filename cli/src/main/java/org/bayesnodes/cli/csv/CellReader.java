package org.bayesnodes.cli.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.bayesnodes.run.InputException;
import org.bayesnodes.table.Block;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Table;
import org.jspecify.annotations.Nullable;

/** One pass over a file, which parses each wanted cell in the form that its field asks for. */
final class CellReader implements Table.Reader {
  private static final int QUOTED_LENGTH = 60;

  private final CsvTable table;
  private final CsvFormat format;
  private final RowCursor cursor;
  private final Field[] fields;
  private final Numbers numbers;
  private final Memo labels;
  private final Memo times;
  private final double[] sums;
  private final int handleSlot;
  private long rowsRead;

  CellReader(CsvTable table, List<Field> fields) {
    this.table = table;
    this.fields = fields.toArray(Field[]::new);
    format = table.format();
    boolean pointsImplied = table.header().impliesDecimalPoints();
    numbers = new Numbers(format, pointsImplied, lookahead(fields, Field.Form.NUMBER));
    Dates dates = new Dates(format, lookahead(fields, Field.Form.VALUE));
    Values values = new Values(format, pointsImplied, numbers, dates);
    labels = new Memo(values::label);
    times = new Memo(values::time);
    sums = new double[fields.size()];
    handleSlot = fields.indexOf(Field.row());
    cursor = table.cursor();
  }

  @Override
  public int fill(Block block) {
    int size = 0;
    while (size < block.size() && cursor.next()) {
      boolean total = TotalRows.isLabelled(cursor.rows(), cursor.row());
      if (!total || format.totalRow() != TotalRow.SKIP) {
        readRow(block, size++, total);
        table.noteLine(rowsRead++, cursor.line());
      }
    }
    return size;
  }

  private void readRow(Block block, int index, boolean total) {
    Rows rows = cursor.rows();
    int row = cursor.row();
    char[] text = rows.text();
    Map<Integer, Double> respelled = Map.of();
    for (int slot = 0; slot < fields.length; slot++) {
      Field field = fields[slot];
      if (field.form() == Field.Form.ROW) {
        continue;
      }
      int from = rows.from(row, field.column());
      int to = rows.to(row, field.column());
      try {
        if (field.form() != Field.Form.NUMBER) {
          block.values(slot)[index] =
              field.form() == Field.Form.TIME ? time(text, from, to) : labels.read(text, from, to);
          continue;
        }
        double value = numbers.parse(text, from, to);
        block.numbers(slot)[index] = value;
        if (total) {
          TotalRows.check(value, sums[slot], format);
        }
        sums[slot] += Double.isNaN(value) ? 0 : value;
        if (handleSlot >= 0 && numbers.isForeign(text, from, to)) {
          respelled = respelled.isEmpty() ? new HashMap<>() : respelled;
          respelled.put(field.column(), value);
        }
      } catch (BadCell e) {
        throw refusal(field.column(), e);
      }
    }
    if (handleSlot >= 0) {
      block.values(handleSlot)[index] = new SourceRow(cursor.line(), respelled);
    }
  }

  private @Nullable Object time(char[] text, int from, int to) {
    Object plain = PlainTimes.parse(text, from, to);
    return plain != null ? plain : times.read(text, from, to);
  }

  private InputException refusal(int column, BadCell fault) {
    String cell = cursor.rows().cell(cursor.row(), column);
    return new InputException(
        "The value '%s' in column '%s', %s, %s"
            .formatted(
                cell.length() > QUOTED_LENGTH ? cell.substring(0, QUOTED_LENGTH) + "..." : cell,
                table.schema().column(column).name(),
                table.lineName(cursor.line()),
                fault.getMessage()),
        fault);
  }

  /** Searches the time columns, which may hold numbers or dates, and those of one more form. */
  private Lookahead lookahead(List<Field> wanted, Field.Form form) {
    List<Field> searched =
        wanted.stream().filter(f -> f.form() == form || f.form() == Field.Form.TIME).toList();
    return isClue -> {
      try (RowCursor ahead = table.cursor()) {
        while (ahead.next()) {
          for (Field field : searched) {
            String cell = ahead.rows().cell(ahead.row(), field.column());
            if (isClue.test(cell)) {
              return Optional.of(cell);
            }
          }
        }
        return Optional.empty();
      }
    };
  }

  @Override
  public double fraction() {
    return cursor.fraction();
  }

  @Override
  public void close() {
    cursor.close();
  }
}
