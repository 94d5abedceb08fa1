package org.bayesnodes.spark.table;

import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;

/**
 * CSV files as one table. The command line's own reader reads them, each in one task, so the same
 * flags apply, and no cell is taken for another type than there.
 */
public final class CsvSource implements Source {
  /** Opens a file on the local disk. */
  @FunctionalInterface
  public interface Opener extends Serializable {
    CsvTable open(java.nio.file.Path file, String name, Consumer<String> warnings);
  }

  private final SparkSession spark;
  private final CsvFiles files;
  private final Schema schema;

  /** Reads the first file's header, on an executor. There must be a file. */
  public CsvSource(SparkSession spark, List<Path> paths, Opener opener) {
    this.spark = spark;
    CsvFiles listed = new CsvFiles(spark, paths, opener);
    files = listed;
    schema = numbers(1).map(file -> new Parcel<>(listed.schema(file))).first().get();
  }

  private JavaRDD<Integer> numbers(int count) {
    return JavaSparkContext.fromSparkContext(spark.sparkContext())
        .parallelize(IntStream.range(0, count).boxed().toList(), count);
  }

  @Override
  public SparkSession spark() {
    return spark;
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public StructType struct() {
    return SparkTypes.struct(schema);
  }

  @Override
  public Origins origins() {
    return files;
  }

  @Override
  public JavaRDD<Part> parts(List<Field> fields) {
    CsvFiles listed = files;
    Parcel<Schema> first = new Parcel<>(schema);
    return numbers(files.count()).map(file -> new CsvPart(listed, file, first.get()));
  }

  @Override
  public long count() {
    return parts(List.of()).map(CsvSource::count).fold(0L, Long::sum);
  }

  private static long count(Part part) {
    long[] rows = {0};
    new Scan(part).read("Counting", new Remarks(), (block, first) -> rows[0] += block.size());
    return rows[0];
  }
}
