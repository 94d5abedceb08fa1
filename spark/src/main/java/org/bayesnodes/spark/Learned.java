package org.bayesnodes.spark;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.storage.StorageLevel;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.operation.learn.SplitRun;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.SparkTypes;
import scala.Tuple2;

/** A learner's tables. The executors keep them until this is closed. */
public final class Learned implements AutoCloseable {
  /** What a message from a shard holds. */
  enum Content {
    POSTERIOR,
    COEFFICIENTS,
    REMARKS,
    /** The groups that it has left to the driver. */
    SPREAD_GROUPS
  }

  private final SparkSession spark;
  private final SplitRun<?> run;
  private final JavaRDD<Tuple2<Content, byte[]>> results;
  private final List<String> warnings;

  /** Fits all groups now, so that a refusal comes before any table is used. */
  Learned(
      SparkSession spark,
      SplitRun<?> run,
      JavaRDD<Tuple2<Content, byte[]>> results,
      Remarks remarks) {
    this.spark = spark;
    this.run = run;
    this.results = results.persist(StorageLevel.MEMORY_AND_DISK());
    try {
      messages(results, Content.REMARKS).collect().forEach(own -> remarks.add(Wire.read(own)));
      warnings = remarks.conclude();
    } catch (Exception failure) {
      results.unpersist(false);
      throw failure;
    }
  }

  /** The same table as in KNIME and on the command line, in an order of its own. */
  public Dataset<Row> posterior() {
    return frame(Content.POSTERIOR, run.posteriorSchema());
  }

  public boolean hasCoefficients() {
    return run.hasCoefficients();
  }

  /** It has no rows unless the model {@link #hasCoefficients}. */
  public Dataset<Row> coefficients() {
    return frame(Content.COEFFICIENTS, run.coefficientSchema());
  }

  public List<String> warnings() {
    return warnings;
  }

  /** A table that is used after this is learned anew. */
  @Override
  public void close() {
    results.unpersist(false);
  }

  static JavaRDD<byte[]> messages(JavaRDD<Tuple2<Content, byte[]>> all, Content content) {
    return all.filter(message -> message._1() == content).map(Tuple2::_2);
  }

  private Dataset<Row> frame(Content content, Schema schema) {
    Parcel<Schema> columns = new Parcel<>(schema);
    JavaRDD<InternalRow> rows =
        messages(results, content)
            .flatMap(
                message -> {
                  Block block = Wire.read(message);
                  return IntStream.range(0, block.size())
                      .mapToObj(row -> SparkTypes.row(block, row, columns.get()))
                      .iterator();
                });
    return SparkTypes.frame(spark, rows, SparkTypes.struct(schema));
  }
}
