package org.bayesnodes.spark.files;

import java.io.OutputStream;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.util.SerializableConfiguration;
import org.bayesnodes.cli.csv.CsvSink;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.table.FrameSource;
import org.bayesnodes.spark.table.Part;
import org.bayesnodes.spark.table.Source;

/** Writes CSV files with the command line's own writer, so that they read back the same. */
final class CsvWriting {
  private CsvWriting() {}

  /**
   * Writes a file for each partition into the folder, and gives them in order. Each attempt of a
   * task has a file of its own, and only those of the attempts that Spark has kept are given.
   */
  static List<Path> write(Dataset<Row> rows, Path folder) {
    Source source = new FrameSource(rows);
    SerializableConfiguration settings =
        new SerializableConfiguration(source.spark().sessionState().newHadoopConf());
    String parent = folder.toString();
    return source
        .parts(fields(source.schema()))
        .map(
            part -> {
              Path file = new Path(parent, "attempt-" + UUID.randomUUID());
              FileSystem system = file.getFileSystem(settings.value());
              // Hadoop's checksum beside a local file would refuse it after any other program's
              // edit.
              FileSystem plain = system instanceof LocalFileSystem local ? local.getRaw() : system;
              try (OutputStream bytes = plain.create(file)) {
                write(part, bytes);
              }
              return file.toString();
            })
        .collect()
        .stream()
        .map(Path::new)
        .toList();
  }

  private static List<Field> fields(Schema schema) {
    return IntStream.range(0, schema.size()).mapToObj(Field::value).toList();
  }

  private static void write(Part part, OutputStream bytes) {
    Scan scan = new Scan(part);
    fields(part.schema()).forEach(scan::add);
    try (CsvSink sink = new CsvSink(bytes, null, part.schema())) {
      scan.read("Writing", new Remarks(), (block, first) -> sink.write(block));
      sink.finish();
    }
  }
}
