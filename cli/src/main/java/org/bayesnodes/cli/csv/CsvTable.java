package org.bayesnodes.cli.csv;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.bayesnodes.run.InputException;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Field;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Table;

/** A CSV file as an input table. Its columns have no type until they are asked for in one. */
public final class CsvTable implements Table {
  private final TextFile file;
  private final CsvFormat format;
  private final Header header;
  private final Schema schema;

  /** How many rows are known to lie on consecutive lines, right below the header. */
  private long regularRows;

  /**
   * Reads the header of a regular file.
   *
   * @param name what messages call the file
   * @param expected names of columns that help to find the header
   */
  public CsvTable(Path path, String name, CsvFormat format, List<String> expected) {
    this.format = format;
    file = new TextFile(path, name);
    header = HeaderSearch.find(file, format, expected);
    schema =
        new Schema(header.names().stream().map(n -> new Column(n, ColumnType.UNTYPED)).toList());
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public Reader open(List<Field> fields) {
    List<String> names = schema.names();
    for (Field field : fields) {
      if (field.form() != Field.Form.ROW
          && Collections.frequency(names, names.get(field.column())) > 1) {
        throw new InputException(
            "The header in %s names the column '%s' more than once. Rename all but one."
                .formatted(lineName(header.line()), names.get(field.column())));
      }
    }
    return new CellReader(this, fields);
  }

  /** Below a blank line or a cell of several lines, this reads the file again, to count. */
  @Override
  public String rowName(long index) {
    if (index < regularRows) {
      return lineName(header.line() + 1 + index);
    }
    try (RowCursor cursor = cursor()) {
      long passed = 0;
      while (cursor.next()) {
        boolean skipped =
            format.totalRow() == TotalRow.SKIP && TotalRows.isLabelled(cursor.rows(), cursor.row());
        if (!skipped && passed++ == index) {
          return lineName(cursor.line());
        }
      }
    }
    return "row " + (index + 1) + " of " + file.name();
  }

  /** Refuses times such as 20260331, for a use in which the distance between them matters. */
  public void refuseCompactDates(String column) {
    int index = schema.indexOf(column);
    if (format.dateOrder() == CsvFormat.DateOrder.YMD) {
      return;
    }
    try (RowCursor cursor = cursor()) {
      String example = null;
      while (cursor.next()) {
        String cell = cursor.rows().cell(cursor.row(), index);
        if (Values.isCompactDate(cell)) {
          example =
              example != null ? example : "'%s' in %s".formatted(cell, lineName(cursor.line()));
        } else if (!Numbers.isMissing(cell)) {
          return;
        }
      }
      if (example != null) {
        throw new InputException(
            "The time %s is ambiguous. If it is a date, say %s ymd; if not, write .0 after it."
                .formatted(example, format.flag("date-order")));
      }
    }
  }

  /** Advice for the user who finds columns missing. */
  public String headerAdvice() {
    return "The column names were taken from %s; %s and %s change that."
        .formatted(lineName(header.line()), format.flag("header-line"), format.flag("separator"));
  }

  CsvFormat format() {
    return format;
  }

  Header header() {
    return header;
  }

  RowCursor cursor() {
    return new RowCursor(file, header);
  }

  String lineName(long line) {
    return file.lineName(line);
  }

  void noteLine(long index, long line) {
    if (line == header.line() + 1 + index) {
      regularRows = index + 1;
    }
  }
}
