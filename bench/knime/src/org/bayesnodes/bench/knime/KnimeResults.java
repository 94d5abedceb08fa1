package org.bayesnodes.bench.knime;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Properties;

/** The file in which measurements and failures reach the benchmark's own process. */
final class KnimeResults {
  private KnimeResults() {}

  static void append(Properties results, Path folder) throws IOException {
    try (Writer writer =
        Files.newBufferedWriter(
            folder.resolve("results"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      results.store(writer, null);
    }
  }
}
