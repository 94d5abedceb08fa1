package org.bayesnodes.cli.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Words;

/** One pass over the rows below the header, which another thread splits a little ahead. */
final class RowCursor implements AutoCloseable {
  private final TextFile file;
  private final Header header;
  private final FileChannel channel;
  private final long length;
  private final RowParser parser;
  private final ExecutorService splitter = Executors.newSingleThreadExecutor(RowCursor::daemon);
  private final Deque<CompletableFuture<Rows>> ahead = new ArrayDeque<>();
  private Rows rows = new Rows();
  private int row = -1;
  private volatile long position;

  RowCursor(TextFile file, Header header) {
    this.file = file;
    this.header = header;
    try {
      channel = FileChannel.open(file.path());
      length = channel.size();
      long linesAbove = header.line() - 1;
      parser = new RowParser(file.textBelow(linesAbove, channel), header.separator(), linesAbove);
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  /** Moves to the next row, which has a cell for every column. False at the end. */
  boolean next() {
    do {
      if (++row >= rows.size() && !nextRows()) {
        return false;
      }
    } while (line() == header.line() || header.isRepeatedIn(rows, row));
    int width = header.cells().size();
    if (rows.width(row) != width && (rows.width(row) < width || rows.filledWidth(row) > width)) {
      throw new InputException(
          ("The header has %s, but %s has %s. Check that the row is complete, and that cells which"
                  + " hold the separator (%s) are in quotes.")
              .formatted(
                  Words.count(width, "column"),
                  file.lineName(line()),
                  Words.count(rows.width(row), "cell"),
                  header.separator().name().toLowerCase(Locale.ROOT)));
    }
    return true;
  }

  Rows rows() {
    return rows;
  }

  int row() {
    return row;
  }

  long line() {
    return rows.line(row);
  }

  double fraction() {
    return Math.min(1, (double) position / Math.max(1, length));
  }

  private boolean nextRows() {
    while (ahead.size() < 4) {
      ahead.add(CompletableFuture.supplyAsync(this::split, splitter));
    }
    try {
      rows = ahead.remove().join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof OutOfMemoryError cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    row = 0;
    return rows.size() > 0;
  }

  private Rows split() {
    try {
      Rows next = parser.next(Integer.MAX_VALUE);
      position = channel.isOpen() ? channel.position() : length;
      // The text ends with an empty line, so only an open quote can make a row run to its end.
      if (next.size() == 0 && parser.unendedLine() > 0) {
        throw new InputException(
            "A quote opens in %s and is never closed."
                .formatted(file.lineName(parser.unendedLine())));
      }
      return next;
    } catch (IOException e) {
      throw file.unreadable(e);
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
    splitter.shutdownNow();
    try {
      channel.close();
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "CSV splitter");
    thread.setDaemon(true);
    return thread;
  }
}
