package org.bayesnodes.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.math.distribution.Interval;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A command that runs one of core's operations, and writes its outputs into a folder. */
@Command(sortOptions = false, sortSynopsis = false, abbreviateSynopsis = true)
abstract class Operation implements Runnable {
  @Spec @Nullable CommandSpec command;
  @ParentCommand @Nullable Main main;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the results. Required.")
  Path out = Path.of("");

  @Option(
      names = "--level",
      paramLabel = "P",
      description = "The probability that the intervals hold. Default: 0.95.")
  double level = Interval.DEFAULT_LEVEL;

  /** Checks the flags, and runs the operation on the job's inputs and outputs. */
  abstract void execute(Flags flags, Job job);

  @Override
  public final void run() {
    Flags flags = new Flags(Objects.requireNonNull(command));
    Job.run(out, Objects.requireNonNull(main).console, job -> execute(flags, job));
  }

  /** The column names that were given. */
  static List<String> given(List<String> names, @Nullable String... more) {
    List<String> given = new ArrayList<>(names);
    for (String name : more) {
      if (name != null) {
        given.add(name);
      }
    }
    return given;
  }
}
