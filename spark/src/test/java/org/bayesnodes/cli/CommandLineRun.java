package org.bayesnodes.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;

/** The command line in this process, as the one machine that Spark must agree with. */
public record CommandLineRun(int status, List<String> messages) {
  /** Runs a command. The messages are its warnings and errors. */
  public static CommandLineRun of(List<String> words) {
    StringWriter messages = new StringWriter();
    Console console =
        new Console(new PrintWriter(Writer.nullWriter()), new PrintWriter(messages, true), false);
    int status = Main.run(console, words.toArray(String[]::new));
    return new CommandLineRun(status, messages.toString().lines().toList());
  }
}
