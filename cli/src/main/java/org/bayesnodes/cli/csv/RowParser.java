package org.bayesnodes.cli.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.util.Iterator;
import org.bayesnodes.run.Words;

/** Splits text into rows and cells, and leaves out blank rows. */
final class RowParser extends AbstractBaseCsvCallbackHandler<Boolean> {
  /** Far above the longest State. A quote that is never closed ends here, not in a full heap. */
  private static final int CELL_LIMIT = 1 << 23;

  private static final int COLUMN_LIMIT = 1 << 20;

  private final Iterator<Boolean> records;
  private final long linesAbove;
  private Rows rows = new Rows();
  private boolean lastCellQuoted;
  private long unendedLine;

  /** Parses text that starts below {@code linesAbove} lines of its file. */
  RowParser(Reader text, CsvFormat.Separator separator, long linesAbove) {
    this.linesAbove = linesAbove;
    records =
        CsvReader.builder()
            .fieldSeparator(separator.character)
            .trimWhitespacesAroundQuotes(true)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .skipEmptyLines(false)
            .maxBufferSize(CELL_LIMIT)
            .build(this, text)
            .iterator();
  }

  /** The next rows, at most {@code limit}; none at the end of the text. */
  Rows next(int limit) {
    while (!rows.isFull() && rows.size() < limit && records.hasNext()) {
      records.next();
    }
    Rows parsed = rows;
    rows = new Rows();
    return parsed;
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
    rows.addCell(buffer, offset, length);
    lastCellQuoted = quoted;
    unendedLine = line();
  }

  @Override
  protected void handleEmpty() {
    lastCellQuoted = false;
    unendedLine = 0;
  }

  @Override
  protected Boolean buildRecord() {
    // A lone "" is how a missing value is written in a file of one column.
    rows.endRow(line(), lastCellQuoted && getFieldCount() == 1);
    return true;
  }
}
