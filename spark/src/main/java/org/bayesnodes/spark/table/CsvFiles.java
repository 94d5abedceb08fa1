package org.bayesnodes.spark.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Schema;

/** Opens CSV files by their numbers, on any of Hadoop's file systems and in any task. */
final class CsvFiles implements Origins {
  private static final long serialVersionUID = 1L;

  private final Broadcast<SerializableConfiguration> settings;
  private final Broadcast<String[]> names;
  private final CsvSource.Opener opener;

  CsvFiles(SparkSession spark, List<Path> paths, CsvSource.Opener opener) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    settings =
        context.broadcast(new SerializableConfiguration(spark.sessionState().newHadoopConf()));
    names = context.broadcast(paths.stream().map(Path::toString).toArray(String[]::new));
    this.opener = opener;
  }

  int count() {
    return names.value().length;
  }

  String name(int file) {
    return names.value()[file];
  }

  Schema schema(int file) {
    return open(file, warning -> {}).schema();
  }

  @Override
  public String name(int file, long row) {
    return open(file, warning -> {}).rowName(row);
  }

  CsvTable open(int file, Consumer<String> warnings) {
    try {
      return opener.open(local(new Path(name(file))), name(file), warnings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The reader looks ahead in a file, so one that is remote or compressed is copied first. */
  private java.nio.file.Path local(Path path) throws IOException {
    Configuration hadoop = settings.value().value();
    FileSystem system = path.getFileSystem(hadoop);
    CompressionCodec codec = new CompressionCodecFactory(hadoop).getCodec(path);
    if (codec == null && "file".equals(path.toUri().getScheme())) {
      return java.nio.file.Path.of(path.toUri().getPath());
    }
    // Spark removes this folder when the application ends.
    java.nio.file.Path copy =
        java.nio.file.Path.of(SparkFiles.getRootDirectory(), "bayes-nodes-" + UUID.randomUUID());
    TaskContext task = TaskContext.get();
    if (task != null) {
      task.addTaskCompletionListener((TaskCompletionListener) done -> copy.toFile().delete());
    }
    try (InputStream stored = system.open(path);
        InputStream bytes = codec == null ? stored : codec.createInputStream(stored)) {
      Files.copy(bytes, copy);
    }
    return copy;
  }
}
