package org.bayesnodes.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** Runs the examples through the other commands, and prints each command line. */
@Command(
    name = "demo",
    header = "Run the defaults on untidy data, both textbook examples, and the six heat maps.",
    description = "Each example gets a folder with its data, tables and pictures.")
final class DemoCommand implements Runnable {
  /** Noisy values of sin(2πx), at x = 0, 1/9, …, 1. */
  private static final List<Double> SINE =
      List.of(
          0.3528104691935328,
          0.7228190513599839,
          1.1805553498333559,
          1.3142040436247302,
          0.7155317413556623,
          -0.5374757193009508,
          -0.6760077202793204,
          -1.0150791946717477,
          -0.6634313800452512,
          0.08211970038767422);

  private static final List<Integer> ALL = IntStream.range(0, SINE.size()).boxed().toList();
  private static final String NARROW = "0:1";
  private static final String WIDE = "-0.5:1.5";

  private record Sine(
      String title, List<Integer> points, String noise, String prior, String xRange) {}

  private static final List<Sine> HEAT_MAPS =
      List.of(
          new Sine("All ten points", ALL, "0.04", "1000", NARROW),
          new Sine("A gap in the middle", List.of(0, 1, 2, 7, 8, 9), "0.04", "1000", NARROW),
          new Sine("Three points", List.of(0, 4, 8), "0.04", "1000", NARROW),
          new Sine("A wider range", ALL, "0.2", "1000", WIDE),
          new Sine("A small noise variance", ALL, "0.001", "1000", WIDE),
          new Sine("A huge prior variance", ALL, "0.001", "1e10", WIDE));

  @ParentCommand @Nullable Main main;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results. Default: ${DEFAULT-VALUE}.")
  Path out = Path.of("bayes-nodes-demo");

  @Override
  public void run() {
    Console console = Objects.requireNonNull(main).console;
    untidy(console);
    console.say("");
    textbook(console);
  }

  private void untidy(Console console) {
    console.say("Untidy curve, simulated: a skewed x, a step, growing noise and three wild values");
    Path bills = out.resolve("bills");
    String data = data(console, bills, UntidyData.bills());
    command(console, bills, "regression", data, "--x Consumption --y Bill");
    command(
        console,
        bills.resolve("grid"),
        "grid",
        posterior(bills),
        "--x-range=0:70",
        "--data=" + data,
        "--title=Default settings on untidy data");

    console.say("");
    console.say("Lumpy demand, simulated: most days have none, and some have a lot");
    Path demand = out.resolve("demand");
    data = data(console, demand, UntidyData.demand());
    command(console, demand, "gamma-poisson", data, "--count Demand --time Day");
    command(
        console,
        demand.resolve("grid"),
        "grid",
        posterior(demand),
        "--count Demand",
        "--data=" + data);
  }

  private void textbook(Console console) {
    console.say("Event rate: counts 2, 3, 0, 4 and 1, with the prior Gamma(shape 15, rate 2)");
    Path counts = out.resolve("counts");
    String data = data(console, counts, "n\n2\n3\n0\n4\n1\n");
    command(console, counts, "gamma-poisson", data, "--count n --prior-shape 15 --prior-rate 2");
    command(
        console, counts.resolve("grid"), "grid", posterior(counts), "--count n", "--data=" + data);

    console.say("");
    console.say(
        "Curve: ten noisy points of a sine, degree 9, noise variance 0.2, prior variance 1000");
    Path sine = out.resolve("sine");
    sine(
        console,
        new Sine("Predictive density", ALL, "0.2", "1000", NARROW),
        sine,
        sine.resolve("grid"));

    console.say("");
    console.say("Heat maps");
    Console quiet = new Console(new PrintWriter(new StringWriter()), console.err(), false);
    for (int i = 0; i < HEAT_MAPS.size(); i++) {
      Sine map = HEAT_MAPS.get(i);
      String name = (i + 1) + "-" + map.title().toLowerCase(Locale.ROOT).replace(' ', '-');
      Path folder = out.resolve("heat-maps").resolve(name);
      sine(quiet, map, folder, folder);
      console.say(folder.resolve("plot.png").toString());
    }
  }

  /** Where both folders are one, only the heat map is drawn. */
  private static void sine(Console console, Sine sine, Path fit, Path grid) {
    String rows =
        sine.points().stream()
            .map(i -> i / 9.0 + "," + SINE.get(i) + "\n")
            .collect(Collectors.joining());
    String data = data(console, fit, "x,t\n" + rows);
    command(
        console,
        fit,
        "regression",
        data,
        "--x x --y t --degree 9 --prior manual --noise-variance %s --prior-variance %s%s"
            .formatted(sine.noise(), sine.prior(), fit.equals(grid) ? " --no-plot" : ""));
    command(
        console,
        grid,
        "grid",
        posterior(fit),
        "--x-range=" + sine.xRange() + " --y-range=-2:2 --palette cool-warm --no-lines",
        "--data=" + data,
        "--title=" + sine.title());
  }

  private static String data(Console console, Path folder, String text) {
    Job.run(folder, console, job -> job.file("data.csv", text.getBytes(StandardCharsets.UTF_8)));
    return folder.resolve("data.csv").toString();
  }

  private static String posterior(Path folder) {
    return folder.resolve(OutputFolder.POSTERIOR).toString();
  }

  /**
   * Runs a command with {@code flags}, which are split at blanks, and {@code more}, which are not.
   */
  private static void command(
      Console console, Path out, String name, String input, String flags, String... more) {
    List<String> args = new ArrayList<>(List.of(name, input));
    args.addAll(List.of(flags.split(" ", -1)));
    args.addAll(List.of(more));
    args.add("--out=" + out);
    console.say("");
    console.say(
        args.stream()
            .map(arg -> arg.contains(" ") ? '"' + arg + '"' : arg)
            .collect(Collectors.joining(" ", "$ bayes-nodes ", "")));
    if (Main.run(console, args.toArray(String[]::new)) != 0) {
      throw new InputException("The demo stopped at " + out + ".");
    }
  }
}
