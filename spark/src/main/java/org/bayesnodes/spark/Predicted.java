package org.bayesnodes.spark;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.util.CollectionAccumulator;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Wire;
import scala.Tuple2;

/** Rows with their predictions. Like any DataFrame, they are worked out when they are used. */
public final class Predicted {
  private final Dataset<Row> rows;
  private final List<String> ofPosterior;
  private final CollectionAccumulator<Tuple2<Integer, byte[]>> ofPartitions;

  Predicted(
      Dataset<Row> rows,
      List<String> ofPosterior,
      CollectionAccumulator<Tuple2<Integer, byte[]>> ofPartitions) {
    this.rows = rows;
    this.ofPosterior = ofPosterior;
    this.ofPartitions = ofPartitions;
  }

  public Dataset<Row> rows() {
    return rows;
  }

  /**
   * The warnings about the posterior, and about the partitions that have been read to their end.
   */
  public List<String> warnings() {
    // A partition that was worked out twice has reported twice.
    Map<Integer, byte[]> once = new TreeMap<>();
    ofPartitions.value().forEach(report -> once.put(report._1(), report._2()));
    Remarks remarks = new Remarks();
    ofPosterior.forEach(remarks::warn);
    once.values().forEach(own -> remarks.add(Wire.read(own)));
    return remarks.conclude();
  }
}
