package org.bayesnodes.spark.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.spark.table.CsvSource;
import org.bayesnodes.spark.table.FrameSource;
import org.bayesnodes.spark.table.Source;

/** The files that a path names: one file, those in a folder, or those that match a pattern. */
public final class Input {
  private static final byte[] PARQUET = "PAR1".getBytes(StandardCharsets.US_ASCII);

  private final SparkSession spark;
  private final String name;
  private final List<FileStatus> files = new ArrayList<>();
  private final boolean parquet;
  private boolean nested;

  /** Lists the files, and tells Parquet from CSV by the first bytes. */
  public Input(SparkSession spark, String name) throws IOException {
    this.spark = spark;
    this.name = name;
    Path path = new Path(name);
    FileSystem system = path.getFileSystem(spark.sessionState().newHadoopConf());
    FileStatus[] matches = system.globStatus(path);
    for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
      add(system, match, 0);
    }
    if (files.isEmpty()) {
      throw new InputException("Cannot read " + name + ": there is no such file, or none in it.");
    }
    files.sort(Comparator.comparing(FileStatus::getPath));
    try (InputStream bytes = system.open(paths().get(0))) {
      parquet = Arrays.equals(bytes.readNBytes(PARQUET.length), PARQUET);
    }
  }

  private void add(FileSystem system, FileStatus status, int depth) throws IOException {
    if (status.isFile()) {
      files.add(status);
      nested |= depth > 1;
      return;
    }
    for (FileStatus child : system.listStatus(status.getPath())) {
      // As in Spark, these are markers, checksums and unfinished work.
      String own = child.getPath().getName();
      if (!own.startsWith(".") && !(own.startsWith("_") && !own.contains("="))) {
        add(system, child, depth + 1);
      }
    }
  }

  /** The files that hold anything, or else the first. Spark writes empty ones among its parts. */
  private List<Path> paths() {
    List<Path> filled =
        files.stream().filter(f -> f.getLen() > 0).map(FileStatus::getPath).toList();
    return filled.isEmpty() ? List.of(files.get(0).getPath()) : filled;
  }

  public boolean isParquet() {
    return parquet;
  }

  /** The table. The {@code opener} serves only CSV files. */
  public Source source(CsvSource.Opener opener) {
    if (parquet) {
      return new FrameSource(spark.read().parquet(name));
    }
    if (nested) {
      throw new InputException(
          "%s has CSV files in folders below it, whose names would not become columns. Name the files with a pattern, such as %s/*/*.csv."
              .formatted(name, name));
    }
    return new CsvSource(spark, paths(), opener);
  }

  /** Whether any of the files is, or lies in, this one. */
  boolean liesIn(Path place) {
    String prefix = place + Path.SEPARATOR;
    return files.stream().anyMatch(file -> (file.getPath() + Path.SEPARATOR).startsWith(prefix));
  }
}
