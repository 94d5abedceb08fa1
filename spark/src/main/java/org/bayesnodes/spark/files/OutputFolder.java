package org.bayesnodes.spark.files;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.base.run.InputException;
import org.jspecify.annotations.Nullable;

/** The job's results. They are written aside, and appear only if all of them are complete. */
public final class OutputFolder implements Closeable {
  public static final String POSTERIOR = "posterior";
  public static final String BEFORE = "posterior-before";

  private final FileSystem system;
  private final Path folder;
  private final Path staging;
  private final boolean parquet;
  private final String replaceable;
  private final List<String> written = new ArrayList<>();

  /** Notes which posterior is there now, so call it before a previous one is read. */
  public OutputFolder(SparkSession spark, String name, boolean parquet) throws IOException {
    if (name.isEmpty()) {
      throw new InputException("The name of the output folder is empty. For this folder, say '.'.");
    }

    this.parquet = parquet;
    system = new Path(name).getFileSystem(spark.sessionState().newHadoopConf());
    folder = system.makeQualified(new Path(name));
    staging = new Path(folder, ".bayes-nodes-" + UUID.randomUUID());
    replaceable = version();
  }

  private Path path(Path parent, String table) {
    return new Path(parent, table + (parquet ? ".parquet" : ".csv"));
  }

  /** Where this table will be. */
  public Path target(String table) {
    return path(folder, table);
  }

  /** Where a job keeps this posterior's predecessor; null if the name is none that it gives. */
  public static @Nullable Path copyOf(Path posterior) {
    String name = posterior.getName();
    return name.startsWith(POSTERIOR + ".")
        ? new Path(posterior.getParent(), BEFORE + name.substring(POSTERIOR.length()))
        : null;
  }

  private String version() throws IOException {
    Path posterior = path(folder, POSTERIOR);
    if (!system.exists(posterior)) {
      return "none";
    }
    return Arrays.stream(system.listStatus(posterior))
        .map(
            file ->
                file.getPath().getName() + " " + file.getLen() + " " + file.getModificationTime())
        .sorted()
        .collect(Collectors.joining("\n"));
  }

  /** Refuses an input that one of these tables would replace. */
  public void protect(Input input, String... tables) {
    for (String table : tables) {
      if (input.liesIn(path(folder, table))) {
        throw new InputException(
            "Cannot write %s: it is an input of this run. Choose another folder."
                .formatted(path(folder, table)));
      }
    }
  }

  /** As CSV, a table is one file, which the command line can read. */
  public void write(String table, Dataset<Row> rows) throws IOException {
    if (parquet) {
      writeParts(table, rows);
      return;
    }
    Path file = CsvWriting.write(rows.coalesce(1), staging).get(0);
    move(file, path(staging, table));
    written.add(table);
  }

  /** A table that may be large is a folder, with a file for each partition. */
  public void writeParts(String table, Dataset<Row> rows) throws IOException {
    Path target = path(staging, table);
    if (parquet) {
      rows.write().parquet(target.toString());
    } else {
      List<Path> files = CsvWriting.write(rows, staging);
      system.mkdirs(target);
      for (int i = 0; i < files.size(); i++) {
        move(files.get(i), new Path(target, String.format(Locale.ROOT, "part-%05d.csv", i)));
      }
    }
    written.add(table);
  }

  /** Moves the tables into the folder, the first of them last, and gives their places. */
  public List<String> publish() throws IOException {
    if (written.contains(POSTERIOR) && !version().equals(replaceable)) {
      throw new InputException(
          "%s changed during this run, perhaps by another one, and is left as it is. Run again."
              .formatted(path(folder, POSTERIOR)));
    }
    for (int i = written.size() - 1; i >= 0; i--) {
      String table = written.get(i);
      Path target = path(folder, table);
      // An empty file is no posterior, and must not displace the copy of one.
      if (table.equals(POSTERIOR)
          && system.exists(target)
          && system.getContentSummary(target).getLength() > 0) {
        Path before = path(folder, BEFORE);
        system.delete(before, true);
        move(target, before);
      }
      system.delete(target, true);
      move(path(staging, table), target);
    }
    return written.stream().map(table -> path(folder, table).toString()).toList();
  }

  private void move(Path from, Path to) throws IOException {
    if (!system.rename(from, to)) {
      throw new IOException("Cannot move " + from + " to " + to);
    }
  }

  @Override
  public void close() throws IOException {
    system.delete(staging, true);
  }
}
