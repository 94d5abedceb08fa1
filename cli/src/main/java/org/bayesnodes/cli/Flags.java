package org.bayesnodes.cli;

import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The flags that the user gave, to refuse those that contradict each other or would be ignored. */
record Flags(CommandSpec command) {

  boolean has(String flag) {
    return command.commandLine().getParseResult().hasMatchedOption(flag);
  }

  /** Refuses each of these flags, which applies only as {@code condition} says, unless it holds. */
  void onlyIf(boolean holds, String condition, String... flags) {
    for (String flag : flags) {
      if (!holds && has(flag)) {
        throw misuse(flag + " applies only " + condition + ".");
      }
    }
  }

  /** Refuses each of these flags without the one that it needs. */
  void need(String needed, String... flags) {
    onlyIf(has(needed), "with " + needed, flags);
  }

  /** Refuses more than one of these flags. */
  void atMostOne(String... flags) {
    List<String> given = Arrays.stream(flags).filter(this::has).toList();
    if (given.size() > 1) {
      throw misuse(
          "%s and %s contradict each other. Give one.".formatted(given.get(0), given.get(1)));
    }
  }

  ParameterException misuse(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
