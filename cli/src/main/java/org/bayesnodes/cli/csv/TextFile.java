package org.bayesnodes.cli.csv;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import org.bayesnodes.base.run.InputException;

/**
 * A text file that can be read more than once.
 *
 * @param name what messages call it
 */
record TextFile(Path path, String name, CsvFormat format) {

  /** The text from below this many lines on, and then two line ends. */
  BufferedReader textBelow(long lines, FileChannel channel) throws IOException {
    BufferedReader text =
        new BufferedReader(
            new FilterReader(Channels.newReader(channel, format.encoding())) {
              private int lineEnds;

              @Override
              public int read(char[] buffer, int offset, int length) throws IOException {
                int read = in.read(buffer, offset, length);
                if (read >= 0 || lineEnds == 2) {
                  return read;
                }
                lineEnds++;
                buffer[offset] = '\n';
                return 1;
              }
            });
    text.mark(1);
    if (text.read() != '\ufeff') {
      text.reset();
    }
    long skipped = 0;
    while (skipped < lines && text.readLine() != null) {
      skipped++;
    }
    return text;
  }

  String lineName(long line) {
    return "line " + line + " of " + name;
  }

  InputException unreadable(IOException cause) {
    return cause instanceof CharacterCodingException
        ? new InputException(
            "The file %s is not %s text. Name its encoding, as in %s windows-1252 or utf-16."
                .formatted(name, format.encoding(), format.flag("encoding")))
        : FileFaults.of("read", name, cause);
  }
}
