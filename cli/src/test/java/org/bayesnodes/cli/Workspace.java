package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A folder in which commands run, in this process. In a command line, "@/" stands for the folder.
 */
record Workspace(Path folder) {

  record Result(int code, String out, String err) {}

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  /** Writes a header, and so many rows. */
  void write(String name, String header, int rows, IntFunction<String> row) throws IOException {
    write(
        name,
        IntStream.range(0, rows)
            .mapToObj(row)
            .collect(Collectors.joining("\n", header + "\n", "\n")));
  }

  double[] numbers(String file, String name) throws IOException {
    return column(file, name).stream().mapToDouble(Double::parseDouble).toArray();
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  List<String> column(String file, String name) throws IOException {
    return CsvReader.builder().ofNamedCsvRecord(read(file)).stream()
        .map((NamedCsvRecord row) -> row.getField(name))
        .toList();
  }

  double number(String file, String name) throws IOException {
    return Double.parseDouble(column(file, name).get(0));
  }

  /** Every file and folder, hidden ones too. */
  List<String> entries() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .skip(1)
          .map(path -> folder.relativize(path).toString().replace('\\', '/'))
          .toList();
    }
  }

  List<String> arguments(String line) {
    return Arrays.stream(line.split(" ")).map(word -> word.replace("@/", folder + "/")).toList();
  }

  Result run(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Console console = new Console(new PrintWriter(out), new PrintWriter(err), false);
    int code = Main.run(console, arguments(line).toArray(String[]::new));
    return new Result(code, out.toString(), err.toString());
  }

  /** Starts a process with a small heap. All that it prints goes into the log. */
  Process start(Class<?> main, String line, String log, String... options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx64m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(arguments(line));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // Java announces these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    return builder.redirectOutput(folder.resolve(log).toFile()).start();
  }

  Result succeed(String line) {
    Result result = run(line);
    assertThat(result.code()).as(result.err()).isZero();
    return result;
  }
}
