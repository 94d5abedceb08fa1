package org.bayesnodes.spark.files;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.spark.table.CsvSource;
import org.bayesnodes.spark.table.FrameSource;
import org.bayesnodes.spark.table.Source;

/** The files that a path names: one file, those in a folder, or those that match a pattern. */
public final class Input {
  private static final byte[] PARQUET = "PAR1".getBytes(StandardCharsets.US_ASCII);

  private static final Pattern UNFINISHED = Pattern.compile("\\..*|_[^=]*|.*\\._COPYING_");

  private final SparkSession spark;
  private final String name;
  private final FileSystem system;

  /** The files and folders that the name matches. */
  private final List<FileStatus> matches;

  private final List<Path> files;
  private final boolean parquet;

  /** Lists the files, and tells Parquet from CSV by the first bytes. */
  public Input(SparkSession spark, String name) throws IOException {
    this.spark = spark;
    this.name = name;
    system = system(spark, new Path(name));
    Path pattern = system.makeQualified(new Path(name));
    matches =
        Stream.ofNullable(system.globStatus(pattern))
            .flatMap(Arrays::stream)
            .filter(match -> !isUnfinished(match.getPath(), pattern))
            .toList();
    files =
        Stream.concat(
                matches.stream().filter(FileStatus::isFile).map(FileStatus::getPath),
                filesIn(literal(matches.stream().filter(FileStatus::isDirectory))))
            .sorted()
            .toList();
    if (files.isEmpty()) {
      throw new InputException("Cannot read " + name + ": there is no such file, or none in it.");
    }
    try (InputStream bytes = system.open(filled(1).get(0))) {
      parquet = Arrays.equals(bytes.readNBytes(PARQUET.length), PARQUET);
    }
  }

  public static boolean exists(SparkSession spark, Path path) throws IOException {
    return system(spark, path).exists(path);
  }

  private static FileSystem system(SparkSession spark, Path path) throws IOException {
    return path.getFileSystem(spark.sessionState().newHadoopConf());
  }

  /**
   * Spark leaves out markers and unfinished work when it lists a folder, but not where a wildcard
   * leads into them. A name that the pattern spells out is meant.
   */
  private static boolean isUnfinished(Path match, Path pattern) {
    List<String> meant = List.of(pattern.toUri().getPath().split(Path.SEPARATOR, -1));
    return Stream.of(match.toUri().getPath().split(Path.SEPARATOR, -1))
        .anyMatch(name -> UNFINISHED.matcher(name).matches() && !meant.contains(name));
  }

  /** Spark takes every path for a pattern. */
  private static String[] literal(Stream<FileStatus> places) {
    return places
        .map(place -> place.getPath().toString().replaceAll("[{}\\[\\]*?\\\\]", "\\\\$0"))
        .toArray(String[]::new);
  }

  private Stream<Path> filesIn(String[] folders) {
    if (folders.length == 0) {
      return Stream.empty();
    }
    DataFrameReader lister = spark.read().format("binaryFile").option("recursiveFileLookup", true);
    return Stream.of(lister.load(folders).inputFiles()).map(file -> new Path(URI.create(file)));
  }

  /** Some files that hold anything, or else the first. Spark writes empty ones among its parts. */
  private List<Path> filled(int most) throws IOException {
    List<Path> filled = new ArrayList<>();
    for (int i = 0; i < files.size() && filled.size() < most; i++) {
      if (system.getFileStatus(files.get(i)).getLen() > 0) {
        filled.add(files.get(i));
      }
    }
    return filled.isEmpty() ? List.of(files.get(0)) : filled;
  }

  public boolean isParquet() {
    return parquet;
  }

  /** The table. The {@code opener} serves only CSV files. */
  public Source source(CsvSource.Opener opener) throws IOException {
    if (parquet) {
      return new FrameSource(spark.read().parquet(literal(matches.stream())));
    }
    Set<Path> named = matches.stream().map(FileStatus::getPath).collect(Collectors.toSet());
    if (files.stream()
        .anyMatch(file -> !named.contains(file) && !named.contains(file.getParent()))) {
      throw new InputException(
          "%s has CSV files in folders below it, whose names would not become columns. Name the files with a pattern, such as %s/*/*.csv."
              .formatted(name, name));
    }
    return new CsvSource(spark, filled(files.size()), opener);
  }

  /** Whether any of the files is, or lies in, this one. */
  boolean liesIn(Path place) {
    String prefix = place + Path.SEPARATOR;
    return files.stream().anyMatch(file -> (file + Path.SEPARATOR).startsWith(prefix));
  }
}
