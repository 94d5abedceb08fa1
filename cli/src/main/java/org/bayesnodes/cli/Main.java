package org.bayesnodes.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.cli.csv.CsvFormat.DateOrder;
import org.bayesnodes.cli.csv.CsvFormat.DecimalMark;
import org.bayesnodes.cli.csv.CsvFormat.Separator;
import org.bayesnodes.cli.csv.CsvFormat.TotalRow;
import org.bayesnodes.data.table.MissingValues;
import org.bayesnodes.engine.conjugate.DispersionChoice;
import org.bayesnodes.operation.compare.Against;
import org.bayesnodes.operation.compare.Better;
import org.bayesnodes.picture.GroupOrder;
import org.bayesnodes.picture.Palette;
import org.bayesnodes.picture.PictureFormat;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Hands the arguments to a command, and turns its failure into a message and an exit code. */
@Command(
    name = "bayes-nodes",
    description = "Bayesian rates, shares and regression on CSV files.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nbayes-nodes COMMAND --help lists a command's flags.")
public final class Main {
  static final int REFUSED = 1;
  static final int MISUSED = 2;

  private static final String OUT_OF_MEMORY =
      "Out of memory, so nothing was written. Allow a larger heap, as in JAVA_OPTS=-Xmx4g.";

  static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          GammaPoissonCommand.class,
          BetaBinomialCommand.class,
          RegressionCommand.class,
          RateRegressionCommand.class,
          LogisticRegressionCommand.class,
          GridCommand.class,
          PredictCommand.class,
          TotalsCommand.class,
          CompareCommand.class,
          InvertCommand.class,
          CheckCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  final Console console;

  private Main(Console console) {
    this.console = console;
  }

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    Console console =
        new Console(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            Boolean.getBoolean("bayesnodes.progress"));
    Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> abort(console, fault));
    System.exit(run(console, args));
  }

  /** Runs one command within another program, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return run(new Console(out, err, false), args);
  }

  static int run(Console console, String... args) {
    try {
      return parser(console, COMMANDS, args).execute(args);
    } catch (OutOfMemoryError e) {
      console.error(OUT_OF_MEMORY);
      return REFUSED;
    }
  }

  /** A thread that dies outside its task may never deliver what the run is waiting for. */
  private static void abort(Console console, Throwable fault) {
    try {
      if (fault instanceof OutOfMemoryError) {
        console.error(OUT_OF_MEMORY);
      } else {
        fault.printStackTrace(console.err());
        console.err().flush();
      }
    } finally {
      System.exit(REFUSED);
    }
  }

  static CommandLine parser(Console console, List<Class<?>> commands, String[] args) {
    CommandLine parser = new CommandLine(new Main(console));
    // Reading a command's annotations takes a good part of a short run, so only one is read.
    List<Class<?>> named =
        commands.stream()
            .filter(
                type -> args.length > 0 && type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    (named.isEmpty() ? commands : named).forEach(parser::addSubcommand);
    parser
        .getCommandSpec()
        .version("Bayes Nodes " + Main.class.getPackage().getImplementationVersion());
    parser.registerConverter(Range.class, Converters::range);

    Converters.words(parser, MissingValues.class);
    Converters.words(parser, Better.class);
    Converters.words(parser, Against.class);
    Converters.words(parser, Palette.class);
    Converters.words(parser, PictureFormat.class);
    Converters.words(parser, GroupOrder.class);
    Converters.words(parser, Separator.class);
    Converters.words(parser, DecimalMark.class);
    Converters.words(parser, DateOrder.class);
    Converters.words(parser, TotalRow.class);
    Converters.words(parser, PriorOptions.Kind.class);
    Converters.words(parser, DispersionChoice.class);
    RegressionCommand.registerWords(parser);
    return parser
        .setOut(console.out())
        .setErr(console.err())
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(30)
        .setParameterExceptionHandler(
            (fault, given) -> {
              if (given.length == 0) {
                parser.usage(console.err());
                return MISUSED;
              }
              console.error(String.valueOf(fault.getMessage()));
              CommandLine.UnmatchedArgumentException.printSuggestions(fault, console.err());
              String command = fault.getCommandLine().getCommandSpec().qualifiedName();
              console.err().println("See '" + command + " --help'.");
              return MISUSED;
            })
        .setExecutionExceptionHandler(
            (fault, command, parsed) -> {
              if (!(fault instanceof InputException)) {
                throw fault;
              }
              console.error(String.valueOf(fault.getMessage()));
              return REFUSED;
            });
  }
}
