package org.bayesnodes.spark;

import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Rows with their predictions. Like any DataFrame, they are worked out when they are used. */
public final class Predicted {
  private final Dataset<Row> rows;
  private final List<String> ofPosterior;
  private final PartitionRemarks ofPartitions;

  Predicted(Dataset<Row> rows, List<String> ofPosterior, PartitionRemarks ofPartitions) {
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
    return Stream.concat(ofPosterior.stream(), ofPartitions.warnings().stream())
        .distinct()
        .toList();
  }
}
