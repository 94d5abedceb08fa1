package org.bayesnodes.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.Learner;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.operation.predict.PredictorSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** A command and its flags, read and checked for another host, which runs it in its own way. */
public final class Request {
  /** A command that another host can run. */
  interface Portable {
    /** Checks the flags, and says what they ask for. */
    Work work(Flags flags);
  }

  /** What is to be done. */
  public sealed interface Work {
    CsvInputs inputs();
  }

  /**
   * Any learner's run.
   *
   * @param replaces whether it may overwrite a history that it does not continue
   */
  public record Learn(
      Learner<?> learner, LearnerSettings settings, CsvInputs inputs, boolean replaces)
      implements Work {}

  /** The Predictor's run. */
  public record Predict(PredictorSettings settings, CsvInputs inputs) implements Work {}

  private final ParseResult given;
  private final Work work;

  private Request(ParseResult given, Work work) {
    this.given = given;
    this.work = work;
  }

  /** Throws an {@link InputException} for a misuse. */
  public static Request parse(String... words) {
    try {
      ParseResult given = parser(words).parseArgs(words).subcommand();
      if (given == null || !(given.commandSpec().userObject() instanceof Portable command)) {
        throw new InputException("Name one of these commands: " + Words.names(commands()) + ".");
      }
      return new Request(given, command.work(new Flags(given.commandSpec())));
    } catch (CommandLine.ParameterException misuse) {
      throw new InputException(String.valueOf(misuse.getMessage()), misuse);
    }
  }

  /** The help text, if the words ask for it. */
  public static @Nullable String help(String... words) {
    if (!List.of(words).contains("--help") && !List.of(words).contains("-h")) {
      return null;
    }
    CommandLine parser = parser(words);
    return parser.getSubcommands().getOrDefault(words[0], parser).getUsageMessage();
  }

  private static CommandLine parser(String[] words) {
    PrintWriter unused = new PrintWriter(Writer.nullWriter());
    return Main.parser(new Console(unused, unused, false), portable(), words);
  }

  private static List<Class<?>> portable() {
    return Main.COMMANDS.stream().filter(Portable.class::isAssignableFrom).toList();
  }

  private static List<String> commands() {
    return portable().stream()
        .map(type -> type.getAnnotation(CommandLine.Command.class).name())
        .toList();
  }

  public Work work() {
    return work;
  }

  /** As it was typed, since it may be a URL. */
  public String data() {
    return Objects.requireNonNull(typed("DATA"));
  }

  /** The posterior to continue or to predict from, if any. */
  public @Nullable String posterior() {
    return typed("POSTERIOR");
  }

  public String out() {
    return Objects.requireNonNull(typed("DIR"));
  }

  private @Nullable String typed(String label) {
    return given.matchedArgs().stream()
        .filter(argument -> argument.paramLabel().equals(label))
        .map(argument -> argument.originalStringValues().get(0))
        .findFirst()
        .orElse(null);
  }

  /** The flags that were given about the data's CSV format. */
  public List<String> dataFlags() {
    return flagsOf(DataFormatOptions.class);
  }

  /** Those about the posterior's. */
  public List<String> posteriorFlags() {
    return flagsOf(PosteriorFormatOptions.class);
  }

  /** Those that shape a picture. */
  public List<String> pictureFlags() {
    return flagsOf(PictureOptions.class).stream()
        .filter(flag -> !flag.equals("--no-plot"))
        .toList();
  }

  private List<String> flagsOf(Class<?> options) {
    return given.matchedOptions().stream()
        .filter(
            option ->
                option.userObject() instanceof java.lang.reflect.Field field
                    && options.isAssignableFrom(field.getDeclaringClass()))
        .map(OptionSpec::longestName)
        .toList();
  }
}
