package org.bayesnodes.cli.csv;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The cells of the input rows to which columns are appended, found by the rows' handles. */
public final class PassedRows implements AutoCloseable {
  private final RowCursor cursor;

  /** An input row's handle, with new text for its numbers that had commas or thousands marks. */
  record Source(long line, @Nullable Row carried, Map<Integer, String> respelled) {}

  public PassedRows(CsvTable input) {
    cursor = input.cursor();
  }

  /**
   * A row's cells as the file has them, perhaps with empty ones after its columns. Ask in order.
   */
  List<String> cells(Object handle) {
    Source source = (Source) handle;
    Row row = source.carried() != null ? source.carried() : cursor.advanceTo(source.line());
    source.respelled().forEach(row.cells()::set);
    return row.cells();
  }

  /** The text that a row's first cells stand for. Ask in order. */
  public List<String> texts(Object handle, int columns) {
    return cells(handle).stream().limit(columns).map(FormulaEscape::unescape).toList();
  }

  @Override
  public void close() {
    cursor.close();
  }
}
