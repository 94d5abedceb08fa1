package org.bayesnodes.spark;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.operation.learn.RunFacts;
import org.bayesnodes.operation.learn.ShardOutput;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Origins;
import scala.Tuple2;

/** Collects what is written of some groups, as the messages that {@link Learned} reads. */
final class Results {
  private final List<Tuple2<Learned.Content, byte[]>> messages = new ArrayList<>();
  private final Remarks remarks = new Remarks();

  ShardOutput output(RunFacts facts, Origins origins) {
    return new ShardOutput(
        facts,
        origins::name,
        block -> add(Learned.Content.POSTERIOR, block),
        block -> add(Learned.Content.COEFFICIENTS, block),
        remarks);
  }

  void add(Learned.Content content, Object value) {
    messages.add(new Tuple2<>(content, Wire.write(value)));
  }

  /** Call it once, at the end. */
  List<Tuple2<Learned.Content, byte[]>> finish() {
    add(Learned.Content.REMARKS, remarks);
    return messages;
  }
}
