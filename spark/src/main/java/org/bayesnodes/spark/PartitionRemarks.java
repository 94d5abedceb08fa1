package org.bayesnodes.spark;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.CollectionAccumulator;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Wire;
import scala.Tuple2;

/** Gathers on the driver what there is to say of each partition, whenever its rows are used. */
final class PartitionRemarks extends CollectionAccumulator<Tuple2<Integer, byte[]>> {
  private static final long serialVersionUID = 1L;

  private final int partitions;
  private final transient Consumer<String> log;

  /** A partition that was worked out twice reports twice. */
  private final transient Map<Integer, byte[]> reports = new TreeMap<>();

  /** The {@code log} gets the warnings when the last of the partitions has reported. */
  PartitionRemarks(int partitions, Consumer<String> log) {
    this.partitions = partitions;
    this.log = log;
  }

  @Override
  public synchronized void merge(
      AccumulatorV2<Tuple2<Integer, byte[]>, List<Tuple2<Integer, byte[]>>> task) {
    boolean wasComplete = reports.size() == partitions;
    task.value().forEach(report -> reports.put(report._1(), report._2()));
    if (!wasComplete && reports.size() == partitions) {
      warnings().forEach(log);
    }
  }

  /** The warnings about the partitions that have been read to their end. */
  synchronized List<String> warnings() {
    Remarks remarks = new Remarks();
    reports.values().forEach(own -> remarks.add(Wire.read(own)));
    return remarks.conclude();
  }
}
