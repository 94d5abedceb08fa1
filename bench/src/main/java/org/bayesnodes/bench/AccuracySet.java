package org.bayesnodes.bench;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.bayesnodes.cli.Main;

/**
 * A public data set with a question to ask of it: a line of {@code accuracy/sets.csv}.
 *
 * @param developed whether the method was developed with this data in view
 */
record AccuracySet(String name, Kind kind, boolean developed, String source) {
  /** The question, which decides the learner and the peer. */
  enum Kind {
    CURVES("regression", "--y", "mgcv, normal"),
    TABLES("regression", "--y", "mgcv, normal"),
    YES_NO("logistic-regression", "--successes", "mgcv, logistic"),
    AMOUNTS("regression", "--y", "mgcv, Tweedie"),
    COUNTS("rate-regression", "--count", "mgcv, negative binomial"),
    RATES("gamma-poisson", "--count", "mgcv, negative binomial with random groups"),
    FORECASTS("regression", "--y", "ets");

    private final String command;
    private final String outcomeFlag;
    final String peer;

    Kind(String command, String outcomeFlag, String peer) {
      this.command = command;
      this.outcomeFlag = outcomeFlag;
      this.peer = peer;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private Stream<String> flags(String column) {
      return switch (column) {
        case "Outcome" -> Stream.of(outcomeFlag);
        case "Exposure" -> Stream.of("--exposure");
        default ->
            switch (this) {
              case RATES -> Stream.of("--group");
              case FORECASTS -> Stream.of("--x", "--time");
              default -> Stream.of("--x");
            };
      };
    }
  }

  static List<AccuracySet> list(Path file) throws IOException {
    return read(file).stream()
        .map(
            line ->
                new AccuracySet(
                    line.getField("name"),
                    Kind.valueOf(line.getField("kind").toUpperCase(Locale.ROOT).replace('-', '_')),
                    line.getField("developed").equals("yes"),
                    line.getField("source")))
        .toList();
  }

  /**
   * The held-out rows of all splits with their predictions, by the command line's defaults.
   *
   * @param prepared the folder that {@code accuracy/prepare} has filled
   */
  List<NamedCsvRecord> predict(Path prepared, Path scratch) throws IOException {
    List<NamedCsvRecord> rows = new ArrayList<>();
    try (Stream<Path> splits = Files.list(prepared.resolve(name))) {
      for (Path split : splits.sorted().toList()) {
        Path out = Files.createTempDirectory(scratch, name);
        Path learn = split.resolve("learn.csv");
        List<String> words =
            new ArrayList<>(List.of(kind.command, learn.toString(), "--no-plot", "--out=" + out));
        for (String column : read(learn).get(0).getHeader()) {
          kind.flags(column).forEach(flag -> words.add(flag + "=" + column));
        }
        run(words);
        run(
            List.of(
                "predict",
                out.resolve("posterior.csv").toString(),
                split.resolve("held-out.csv").toString(),
                "--out=" + out));
        rows.addAll(read(out.resolve("predictions.csv")));
      }
    }
    return rows;
  }

  /** Runs in this process, since starting Java would take longer than most of the fits. */
  private static void run(List<String> words) {
    StringWriter errors = new StringWriter();
    PrintWriter summary = new PrintWriter(Writer.nullWriter());
    if (Main.run(summary, new PrintWriter(errors), words.toArray(String[]::new)) != 0) {
      throw new IllegalStateException(
          "bayes-nodes %s: %s".formatted(String.join(" ", words), errors));
    }
  }

  private static List<NamedCsvRecord> read(Path file) throws IOException {
    try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
      return reader.stream().toList();
    }
  }
}
