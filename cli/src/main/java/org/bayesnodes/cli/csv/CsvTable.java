package org.bayesnodes.cli.csv;

import java.io.Reader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.IsoTime;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.data.table.TextCensus;

/**
 * A CSV file as an input table. Its columns have no type until they are asked for in one. It may be
 * opened any number of times.
 */
public final class CsvTable implements Table {
  private final Consumer<String> warnings;
  private final TextFile file;
  private final CsvFormat format;
  private final Header header;
  private final Schema schema;
  private final Set<Long> skippedLines = new HashSet<>();

  /** How many rows are known to lie on consecutive lines, right below the header. */
  private long regularRows;

  /**
   * Reads the header of a regular file.
   *
   * @param name what messages call the file
   * @param expected names of columns that help to find the header
   */
  public CsvTable(
      Path path, String name, CsvFormat format, List<String> expected, Consumer<String> warnings) {
    this.warnings = warnings;
    this.format = format;
    file = new TextFile(path, name, format);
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
      for (Row row = cursor.next(); row != null; row = cursor.next()) {
        if (!skippedLines.contains(row.line()) && passed++ == index) {
          return lineName(row.line());
        }
      }
    }
    return "row " + (index + 1) + " of " + file.name();
  }

  @Override
  public TextCensus census(int column, boolean zones) {
    TextCensus census = new TextCensus(zones);
    try (RowCursor cursor = cursor()) {
      for (Row row = cursor.next(); row != null && !census.isComplete(); row = cursor.next()) {
        census.add(row.cell(column), spelling(row.cell(column)));
      }
    }
    return census;
  }

  private TextCensus.Spelling spelling(String cell) {
    if (IsoTime.parseTimestamp(cell) != null) {
      return TextCensus.Spelling.DATE; // A column of these may be read to its end.
    }
    if (NumberParser.isMissing(cell)) {
      return TextCensus.Spelling.MISSING;
    }
    if (format.dateOrder() == CsvFormat.DateOrder.YMD && LabelAndTimeParser.isCompactDate(cell)) {
      return TextCensus.Spelling.DATE;
    }
    if (NumberParser.isMeantAsNumber(cell)) {
      return TextCensus.Spelling.NUMBER;
    }
    return DateParser.resemblesDate(cell) ? TextCensus.Spelling.DATE : TextCensus.Spelling.WORD;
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
    return new RowCursor(file, header, format.longestCell());
  }

  String lineName(long line) {
    return file.lineName(line);
  }

  void warn(String message) {
    warnings.accept(message);
  }

  void noteSkipped(long line) {
    skippedLines.add(line);
  }

  void noteLine(long index, long line) {
    if (line == header.line() + 1 + index) {
      regularRows = index + 1;
    }
  }
}
