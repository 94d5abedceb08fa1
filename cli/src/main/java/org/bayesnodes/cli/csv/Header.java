package org.bayesnodes.cli.csv;

import java.nio.CharBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.cli.csv.CsvFormat.Separator;

/**
 * Where a file's table starts, and what its columns are called.
 *
 * @param cells the header's cells, one for each column; none in a file without any text
 */
record Header(long line, Separator separator, List<String> cells) {

  /** The column names. A column without one is called after its position. */
  List<String> names() {
    return IntStream.range(0, cells.size())
        .mapToObj(i -> cells.get(i).isEmpty() ? "Column " + (i + 1) : Values.text(cells.get(i)))
        .toList();
  }

  /** Whether nothing in the layout hints at decimal commas, as semicolons and tabs do. */
  boolean impliesDecimalPoints() {
    return separator == Separator.COMMA || cells.size() == 1;
  }

  /** Whether this row repeats the header, as in files that were joined end to end. */
  boolean isRepeatedIn(Rows rows, int row) {
    if (cells.size() < 2 || rows.width(row) < cells.size()) {
      return false;
    }
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      int from = rows.from(row, column);
      if (rows.to(row, column) - from != cell.length()
          || !CharBuffer.wrap(cell).equals(CharBuffer.wrap(rows.text(), from, cell.length()))) {
        return false;
      }
    }
    return true;
  }
}
