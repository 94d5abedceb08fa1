package org.bayesnodes.spark.table;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Table;

/** A table that lies in partitions. */
public interface Source {
  SparkSession spark();

  Schema schema();

  /** The columns as Spark has them, and as a row's handle holds them. */
  StructType struct();

  Origins origins();

  /** One part in each partition, which can be read once, in these fields. Parts cannot move. */
  JavaRDD<Part> parts(List<Field> fields);

  long count();

  /** The table as the driver sees it: it can look at a column of text and name a row, no more. */
  default Table outline() {
    return new Outline(this);
  }
}
