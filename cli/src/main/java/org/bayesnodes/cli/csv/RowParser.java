package org.bayesnodes.cli.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.bayesnodes.base.run.Words;

/** Splits text into rows and cells, and leaves out blank rows. */
final class RowParser extends AbstractBaseCsvCallbackHandler<Row> {
  private static final int COLUMN_LIMIT = 1 << 20;

  /** Rows that wait must be copied at each collection, so few do. */
  private static final int BATCH_BYTES = 1 << 17;

  private static final int BYTES_OF_A_STRING = 48;

  private final Iterator<Row> records;
  private final long linesAbove;
  private List<String> cells = new ArrayList<>();
  private int rowBytes;
  private boolean lastCellQuoted;
  private long unendedLine;

  /** Parses text that starts below {@code linesAbove} lines of its file. */
  RowParser(Reader text, CsvFormat.Separator separator, long linesAbove, int longestCell) {
    this.linesAbove = linesAbove;
    records =
        CsvReader.builder()
            .fieldSeparator(separator.character)
            .trimWhitespacesAroundQuotes(true)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .skipEmptyLines(false)
            .maxBufferSize(longestCell)
            .build(this, text)
            .iterator();
  }

  /** Adds the next rows, until the list has {@code limit} or a batch is full. None at the end. */
  void readInto(List<Row> rows, int limit) {
    int bytes = 0;
    while (bytes < BATCH_BYTES && rows.size() < limit && records.hasNext()) {
      Row row = records.next();
      // A lone "" is how a missing value is written in a file of one column.
      if (row.filledWidth() > 0 || (lastCellQuoted && row.width() == 1)) {
        rows.add(row);
        bytes += row.bytes();
      }
    }
  }

  /** The line on which the current row starts. */
  long line() {
    return linesAbove + getStartingLineNumber();
  }

  /** The line of the last row, unless an empty line came after it: then 0. */
  long unendedLine() {
    return unendedLine;
  }

  @Override
  protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
    if (index == COLUMN_LIMIT) {
      throw new CsvParseException("The row has more than " + Words.count(COLUMN_LIMIT, "cell"));
    }
    int from = offset;
    int to = offset + length;
    while (from < to && isBlank(buffer[from])) {
      from++;
    }
    while (from < to && isBlank(buffer[to - 1])) {
      to--;
    }
    cells.add(from == to ? "" : new String(buffer, from, to - from));
    rowBytes += BYTES_OF_A_STRING + length;
    lastCellQuoted = quoted;
    unendedLine = line();
  }

  @Override
  protected void handleEmpty() {
    lastCellQuoted = false;
    unendedLine = 0;
  }

  @Override
  protected Row buildRecord() {
    Row row = new Row(line(), cells, rowBytes);
    rowBytes = 0;
    cells = new ArrayList<>(cells.size());
    return row;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00a0' || c == '\ufeff';
  }
}
