package org.bayesnodes.cli.csv;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.bayesnodes.run.InputException;

/**
 * A UTF-8 file that can be read more than once.
 *
 * @param name what messages call it
 */
record TextFile(Path path, String name) {

  /** The text from below this many lines on, and then two line ends. */
  BufferedReader textBelow(long lines, FileChannel channel) throws IOException {
    InputStream bytes =
        new SequenceInputStream(
            Channels.newInputStream(channel), new ByteArrayInputStream(new byte[] {'\n', '\n'}));
    BufferedReader text =
        new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8.newDecoder()));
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
        ? notUtf8()
        : FileFaults.of("read", name, cause);
  }

  InputException notUtf8() {
    return new InputException(
        "The file %s is not UTF-8 text. Save it as \"CSV UTF-8\", or convert it with iconv."
            .formatted(name));
  }
}
