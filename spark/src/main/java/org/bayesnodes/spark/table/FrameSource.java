package org.bayesnodes.spark.table;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;

/** A DataFrame as a table. Only the columns that are wanted are read from its files. */
public record FrameSource(Dataset<Row> frame) implements Source {
  @Override
  public SparkSession spark() {
    return frame.sparkSession();
  }

  @Override
  public Schema schema() {
    return SparkTypes.schema(struct());
  }

  @Override
  public StructType struct() {
    return frame.schema();
  }

  @Override
  public Origins origins() {
    return FramePart::rowName;
  }

  @Override
  public long count() {
    return frame.count();
  }

  @Override
  public JavaRDD<Part> parts(List<Field> fields) {
    List<String> names = schema().names();
    List<Integer> used = fields.stream().map(Field::column).filter(i -> i >= 0).distinct().toList();
    for (int column : used) {
      if (Collections.frequency(names, names.get(column)) > 1) {
        throw new InputException(
            "The table has the column '%s' more than once. Rename all but one."
                .formatted(names.get(column)));
      }
    }
    List<Integer> kept =
        fields.contains(Field.row()) ? IntStream.range(0, names.size()).boxed().toList() : used;
    // By position, since Spark reads more into a name than core does.
    Dataset<Row> pruned =
        frame
            .toDF(IntStream.range(0, names.size()).mapToObj(i -> "c" + i).toArray(String[]::new))
            .selectExpr(kept.stream().map(i -> "c" + i).toArray(String[]::new));
    FramePart.Layout layout =
        new FramePart.Layout(
            struct(), kept.stream().mapToInt(i -> i).toArray(), SparkTypes.zone(spark()));
    return pruned
        .queryExecution()
        .toRdd()
        .toJavaRDD()
        .mapPartitionsWithIndex(
            (partition, rows) -> List.<Part>of(new FramePart(layout, partition, rows)).iterator(),
            false);
  }
}
