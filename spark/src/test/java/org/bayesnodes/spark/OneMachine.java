package org.bayesnodes.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the command line makes of the same rows. */
record OneMachine(Path folder, CommandLineRun run) {
  static String[] words(String command) {
    return command.isBlank() ? new String[0] : command.strip().split(" +", -1);
  }

  static Path newFolder() {
    try {
      return Files.createTempDirectory("out");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs the command, which may fail. */
  static OneMachine attempt(String command) {
    Path folder = newFolder();
    return new OneMachine(folder, CommandLineRun.of(List.of(words(command + " --out " + folder))));
  }

  private static OneMachine succeed(String command) {
    OneMachine machine = attempt(command);
    assertThat(machine.run.status()).as(machine.run.toString()).isZero();
    return machine;
  }

  static OneMachine learn(Simulated data, String command) {
    return succeed(command + " --no-plot " + data.csv());
  }

  static OneMachine update(Path previous, Simulated data, String command) {
    return learn(data, command + " --previous " + previous);
  }

  static OneMachine predict(Path posterior, Simulated data, String flags) {
    return succeed("predict " + posterior + " " + data.csv() + " " + flags);
  }

  Path posterior() {
    return folder.resolve("posterior.csv");
  }

  TextTable table(String name) {
    return TextTable.read(folder.resolve(name + ".csv"));
  }

  List<String> warnings() {
    return run.messages().stream().map(line -> line.replaceFirst("^Warning: ", "")).toList();
  }
}
