package org.bayesnodes.bench;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bayesnodes.bench.Job.Feature;
import org.bayesnodes.bench.Job.Node;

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
    Stream<List<?>> rows = Stream.concat(Stream.of(data.columns()), data.stream());
    Stream<String> lines =
        rows.map(cells -> cells.stream().map(String::valueOf).collect(Collectors.joining(",")));
    try (PrintWriter writer = new PrintWriter(Files.newBufferedWriter(file))) {
      lines.forEach(writer::println);
      if (writer.checkError()) {
        throw new IOException("Cannot write " + file);
      }
    }
    // The launcher builds the program on its first use.
    launch(List.of("--help"));
  }

  @Override
  public Measurement measure(Job job, Clock clock) throws Exception {
    Path out = site.scratch().resolve("out");
    List<String> arguments = arguments(job, out);
    double seconds = clock.median(() -> {}, () -> launch(arguments));
    String first =
        switch (job.node()) {
          case LEARNER -> "posterior.csv";
          case GRID -> "grid.csv";
          case PREDICTOR -> "predictions.csv";
        };
    try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(out.resolve(first))) {
      Iterator<CsvRecord> records = reader.iterator();
      int column = records.next().getFields().indexOf(job.answer());
      DoubleSummaryStatistics answers = new DoubleSummaryStatistics();
      records.forEachRemaining(row -> answers.accept(Double.parseDouble(row.getField(column))));
      return new Measurement(seconds, answers.getCount(), answers.getSum());
    }
  }

  private void launch(List<String> arguments) throws IOException, InterruptedException {
    ProcessBuilder process = site.command("bayes-nodes", arguments);
    process.environment().put("JAVA_OPTS", javaOptions);
    Site.output(process);
  }

  private List<String> arguments(Job job, Path out) throws IOException, InterruptedException {
    List<String> words =
        new ArrayList<>(
            switch (job.node()) {
              case LEARNER ->
                  List.of(job.ofCounts() ? "gamma-poisson" : "regression", file.toString());
              case GRID ->
                  List.of(
                      "grid",
                      posterior(job),
                      "--data=" + file,
                      job.ofCounts()
                          ? "--y-range=0:" + job.gridSize(data)
                          : "--steps=" + job.gridSize(data));
              case PREDICTOR -> List.of("predict", posterior(job), file.toString());
            });
    words.add("--out=" + out);
    if (job.node() != Node.PREDICTOR && job.ofCounts()) {
      words.add("--count=" + job.target());
    } else if (job.node() == Node.LEARNER) {
      words.add("--shape=polynomial");
      words.add("--y=" + job.target());
      job.predictors().forEach(x -> words.add("--x=" + x));
    }
    if (job.node() != Node.PREDICTOR && !job.has(Feature.PICTURE)) {
      words.add("--no-plot");
    }
    for (Feature feature : job.features()) {
      words.addAll(
          switch (feature) {
            case GROUPS -> job.node() == Node.LEARNER ? List.of("--group=group") : List.of();
            case EXPOSURE -> List.of("--exposure=exposure");
            case WEIGHTS -> List.of("--weight=weight");
            case HALF_LIFE -> List.of("--time=time", "--half-life=" + Job.HALF_LIFE);
            case LEARNED -> List.of("--prior=learned");
            case TEXTBOOK -> List.of("--prior=jeffreys", "--dispersion=none");
            case CONTINUING -> List.of("--previous=" + posterior(job));
            case SCORES -> List.of("--observed=" + job.target(), "--quantile=" + Job.QUANTILE);
            case PREDICTORS, PICTURE -> List.of();
          });
    }
    return words;
  }

  private String posterior(Job job) throws IOException, InterruptedException {
    Job learner = job.upstream().orElseThrow();
    Path folder = posteriors.get(learner);
    if (folder == null) {
      folder = Files.createTempDirectory(site.scratch(), "posterior");
      launch(arguments(learner, folder));
      posteriors.put(learner, folder);
    }
    return folder.resolve("posterior.csv").toString();
  }
}
