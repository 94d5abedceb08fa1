package org.bayesnodes.bench;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs jobs through the command line, from a CSV file to CSV files. Times include Java's start. */
final class CliHost implements Host {
  private final Site site;
  private final Data data;
  private final String javaOptions;
  private final Path file;
  private final Map<Job, Path> posteriors = new HashMap<>();

  /** Writes the data, in place of that of the previous host. */
  CliHost(Site site, Data data, String javaOptions) throws IOException, InterruptedException {
    this.site = site;
    this.data = data;
    this.javaOptions = javaOptions;
    this.file = site.scratch().resolve("data.csv");
    try (Writer writer = Files.newBufferedWriter(file)) {
      Iterator<? extends List<?>> rows =
          Stream.concat(Stream.of(data.columns()), data.stream()).iterator();
      StringBuilder line = new StringBuilder();
      while (rows.hasNext()) {
        line.setLength(0);
        rows.next()
            .forEach(cell -> line.append(SimulatedRow.GAP.equals(cell) ? "" : cell).append(','));
        line.setCharAt(line.length() - 1, '\n');
        writer.append(line);
      }
    }
    // The launcher builds the program on its first use.
    launch(List.of("--version"), "");
  }

  @Override
  public Measurement measure(Job job, Clock clock) throws Exception {
    Path out = job.node().learns() ? newFolder() : site.scratch().resolve(job.node().command);
    List<String> arguments = arguments(job, out);
    double seconds = clock.median(() -> {}, () -> launch(arguments, javaOptions));
    Path answers =
        out.resolve(job.node().answersInCoefficients() ? "coefficients.csv" : job.node().file);
    if (job.node().learns()) {
      posteriors.put(job, out);
    }
    try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(answers)) {
      int column = reader.iterator().next().getFields().indexOf(job.answer());
      return Measurement.of(
          seconds,
          reader.stream()
              .map(row -> row.getField(column))
              .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell)));
    }
  }

  private Path newFolder() throws IOException {
    return Files.createTempDirectory(site.scratch(), "posterior");
  }

  private void launch(List<String> arguments, String options)
      throws IOException, InterruptedException {
    ProcessBuilder process = site.command("bayes-nodes", arguments);
    process.environment().put("JAVA_OPTS", options);
    Site.output(process);
  }

  private List<String> arguments(Job job, Path out) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(job.node().command, "--out=" + out));
    if (job.upstream() != null) {
      words.add((job.node().learns() ? "--previous=" : "") + posterior(job));
    }
    if (job.node() == Node.GRID) {
      words.add("--data=" + file);
      String steps = job.has(Setting.AHEAD) ? "--y-steps=" : "--steps=";
      words.add((job.ofCounts() ? "--y-range=0:" : steps) + job.gridSize(data));
      if (job.ofCounts()) {
        words.addAll(List.of("--count=" + job.response(), "--exposure=exposure"));
      }
    } else if (job.node() != Node.COMPARE) {
      words.add(file.toString());
    }
    if (!job.node().appends() && !job.has(Setting.FORMAT)) {
      words.add("--no-plot");
    }
    for (Setting setting : job.settings().keySet()) {
      for (String word : job.words(setting)) {
        words.add(setting.flag() + (setting.form == Setting.Form.SWITCH ? "" : "=" + word));
      }
    }
    return words;
  }

  private String posterior(Job job) throws IOException, InterruptedException {
    Job learner = Objects.requireNonNull(job.upstream());
    Path folder = posteriors.get(learner);
    if (folder == null) {
      folder = newFolder();
      launch(arguments(learner, folder), "");
      posteriors.put(learner, folder);
    }
    return folder.resolve(learner.node().file).toString();
  }
}
