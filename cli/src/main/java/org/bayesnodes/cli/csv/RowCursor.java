package org.bayesnodes.cli.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Pipeline;
import org.bayesnodes.base.run.Words;
import org.jspecify.annotations.Nullable;

/** One pass over the rows below the header, which another thread splits a little ahead. */
final class RowCursor implements AutoCloseable {
  private final TextFile file;
  private final Header header;
  private final FileChannel channel;
  private final RowParser parser;
  private List<Row> batch = List.of();
  private final Pipeline<List<Row>> splitter = Pipeline.serial(next -> batch = next);
  private int index;
  private long headerLine;

  RowCursor(TextFile file, Header header, int longestCell) {
    this.file = file;
    this.header = header;
    try {
      channel = FileChannel.open(file.path());
      long linesAbove = header.line() - 1;
      parser =
          new RowParser(
              file.textBelow(linesAbove, channel), header.separator(), linesAbove, longestCell);
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  /** The next row, which has a cell for every column. Null at the end. */
  @Nullable Row next() {
    while (true) {
      if (index == batch.size()) {
        splitter.pull(this::split);
        index = 0;
        if (batch.isEmpty()) {
          return null;
        }
      }
      Row row = batch.get(index++);
      if (row.line() != header.line() && !header.isRepeatedIn(row)) {
        return checked(row);
      }
      headerLine = row.line();
    }
  }

  /** The row in a line that an earlier pass has seen, below those that were asked for before. */
  Row advanceTo(long line) {
    for (Row row = next(); row != null; row = next()) {
      if (row.line() == line) {
        return row;
      }
    }
    throw new InputException(
        "The input changed during this run, at %s. Run again.".formatted(file.lineName(line)));
  }

  private Row checked(Row row) {
    int width = header.cells().size();
    if (row.width() != width && (row.width() < width || row.filledWidth() > width)) {
      throw new InputException(
          ("The header has %s, but %s has %s. Check that the file is not cut short, and that cells"
                  + " which hold the separator (%s) are in quotes.")
              .formatted(
                  Words.count(width, "column"),
                  file.lineName(row.line()),
                  Words.count(row.width(), "cell"),
                  header.separator().name().toLowerCase(Locale.ROOT)));
    }
    return row;
  }

  /** The line of the last header above. It differs between files that were joined end to end. */
  long headerLine() {
    return headerLine;
  }

  double fraction() {
    try {
      return (double) channel.position() / Math.max(1, channel.size());
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  private List<Row> split() {
    try {
      List<Row> next = new ArrayList<>();
      parser.readInto(next, Integer.MAX_VALUE);
      // The text ends with an empty line, so only an open quote can make a row run to its end.
      if (next.isEmpty() && parser.unendedLine() > 0) {
        throw new InputException(
            "A quote opens in %s and is never closed."
                .formatted(file.lineName(parser.unendedLine())));
      }
      return next;
    } catch (UncheckedIOException e) {
      throw file.unreadable(Objects.requireNonNull(e.getCause()));
    } catch (CsvParseException e) {
      if (e.getCause() instanceof OutOfMemoryError cause) {
        throw cause;
      }
      throw new InputException(
          ("Cannot split %s into cells: it is far too long, or a quote is out of place. A quoted"
                  + " cell ends with a quote, and a quote inside it is doubled.")
              .formatted(file.lineName(parser.line())),
          e);
    }
  }

  @Override
  public void close() {
    splitter.close();
    try {
      channel.close();
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }
}
