package org.bayesnodes.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Writes each workflow as a .knwf file, which is a zip file that holds the workflow's folder. */
public final class WorkflowExport {
  private WorkflowExport() {}

  /** Takes the folder of workflows, and the folder whose files the exports replace. */
  public static void main(String[] args) throws IOException {
    Path exports = Files.createDirectories(Path.of(args[1]));
    for (Path old : list(exports)) {
      Files.delete(old);
    }
    ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
    for (String name : names(Path.of(args[0]))) {
      if (jar.run(
              System.out,
              System.err,
              "-cMf",
              exports.resolve(name + ".knwf").toString(),
              "-C",
              args[0],
              name)
          != 0) {
        throw new IOException("Could not export " + name);
      }
    }
  }

  static List<String> names(Path workflows) throws IOException {
    return list(workflows).stream()
        .filter(Files::isDirectory)
        .map(folder -> folder.getFileName().toString())
        .toList();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
