package org.bayesnodes.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a run takes place: the project's folder, and a scratch folder that the launcher removes.
 */
record Site(Path root, Path scratch) {
  /** One of the project's scripts. */
  ProcessBuilder command(String script, List<String> arguments) {
    List<String> words = new ArrayList<>(List.of(root.resolve(script).toString()));
    words.addAll(arguments);
    return new ProcessBuilder(words);
  }

  /** Packages a module of a profile, and those that it needs, without tests or checks. */
  void build(String profile, String module, String... properties)
      throws IOException, InterruptedException {
    List<String> arguments =
        new ArrayList<>(List.of("--batch-mode", "--quiet", "-Dquick", "-DskipTests"));
    arguments.addAll(List.of("-P" + profile, "-pl", module, "-am", "package"));
    arguments.addAll(List.of(properties));
    output(command("build", arguments));
  }

  /** Runs a process, which must succeed, and gives its standard output. */
  static String output(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(
          "%s failed.%n%s".formatted(String.join(" ", builder.command()), output));
    }
    return output;
  }
}
