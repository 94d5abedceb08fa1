package org.bayesnodes.spark;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import org.bayesnodes.cli.Main;

/** The command line in this process, as the one machine that Spark must agree with. */
record CommandLineRun(int status, List<String> messages) {
  /** Runs a command. The messages are its warnings and errors. */
  static CommandLineRun of(List<String> words) {
    StringWriter messages = new StringWriter();
    int status =
        Main.run(
            new PrintWriter(Writer.nullWriter()),
            new PrintWriter(messages, true),
            words.toArray(String[]::new));
    return new CommandLineRun(status, messages.toString().lines().toList());
  }
}
