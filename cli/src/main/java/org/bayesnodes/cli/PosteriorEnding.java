package org.bayesnodes.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Schema;

/**
 * Refuses a posterior that stops within a line. What is left of a number or a time is often a valid
 * one, so only the missing line end shows the cut.
 */
final class PosteriorEnding {
  private PosteriorEnding() {}

  /**
   * Some editors and spreadsheets end no last line. That is accepted for a prior that was typed in,
   * which has no Rows column, and where the last cell is the Model, which has a checksum.
   */
  static void check(Path file, String name, Schema schema) throws IOException {
    int last = lastByte(file);
    if (schema.size() == 0 || last == '\n' || last == '\r') {
      return;
    }
    List<String> names = schema.names();
    boolean checksummed = names.get(names.size() - 1).equals("Model") && last != ',';
    if (!hasLineEnd(file) || (schema.has("Rows") && !checksummed)) {
      throw new InputException(
          ("The posterior %s stops within a line, so it may be cut short or damaged. Use an earlier"
                  + " copy, or if it is whole, add a line end to it.")
              .formatted(name));
    }
  }

  /** Without any line end there is only a header, which would pass for an empty history. */
  private static boolean hasLineEnd(Path file) throws IOException {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
      int next = bytes.read();
      while (next >= 0 && next != '\n' && next != '\r') {
        next = bytes.read();
      }
      return next >= 0;
    }
  }

  /** UTF-16 may have a zero byte after a line end. */
  private static int lastByte(Path file) throws IOException {
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
      bytes.seek(Math.max(0, bytes.length() - 2));
      int before = bytes.read();
      int last = bytes.read();
      return last > 0 ? last : before;
    }
  }
}
