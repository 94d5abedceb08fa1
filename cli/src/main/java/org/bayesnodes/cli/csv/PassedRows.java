package org.bayesnodes.cli.csv;

import java.util.Map;
import org.bayesnodes.run.InputException;

/** A second pass over an input, which gives the cells of the rows that get columns appended. */
final class PassedRows implements AutoCloseable {
  private final CsvTable table;
  private final RowCursor cursor;

  /** A row's cells, which any thread may write. */
  record Cells(Rows rows, int row, int width, Map<Integer, Double> respelled) {
    void writeTo(CsvText text) {
      for (int column = 0; column < width; column++) {
        Double number = respelled.get(column);
        if (number != null) {
          text.number(number);
        } else {
          text.cell(rows.text(), rows.from(row, column), rows.to(row, column));
        }
        text.endCell();
      }
    }
  }

  PassedRows(CsvTable table) {
    this.table = table;
    cursor = table.cursor();
  }

  /** The cells of a row below those that were asked for before. */
  Cells of(SourceRow source) {
    while (cursor.next()) {
      if (cursor.line() == source.line()) {
        return new Cells(cursor.rows(), cursor.row(), table.schema().size(), source.respelled());
      }
    }
    throw new InputException(
        "The input changed during this run, at %s. Run again."
            .formatted(table.lineName(source.line())));
  }

  @Override
  public void close() {
    cursor.close();
  }
}
