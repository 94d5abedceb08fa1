package org.bayesnodes.cli.csv;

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
        .mapToObj(
            i ->
                cells.get(i).isEmpty()
                    ? "Column " + (i + 1)
                    : LabelAndTimeParser.text(cells.get(i)))
        .toList();
  }

  /** Whether nothing in the layout hints at decimal commas, as semicolons and tabs do. */
  boolean impliesDecimalPoints() {
    return separator == Separator.COMMA || cells.size() == 1;
  }

  /** Whether this row repeats the header, as in files that were joined end to end. */
  boolean isRepeatedIn(Row row) {
    return cells.size() > 1
        && row.width() >= cells.size()
        && row.cell(0).equals(cells.get(0))
        && row.cells().subList(0, cells.size()).equals(cells);
  }
}
