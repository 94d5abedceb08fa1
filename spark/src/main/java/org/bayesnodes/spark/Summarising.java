package org.bayesnodes.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.bayesnodes.learning.GroupPiece;
import org.bayesnodes.learning.PartReading;
import org.bayesnodes.learning.RunFacts;
import org.bayesnodes.learning.SplitRun;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Instalments;
import org.bayesnodes.spark.table.Meeting;
import org.bayesnodes.spark.table.Part;
import scala.Tuple2;

/** The one pass over a learner's rows. Each partition is summarised where it lies. */
final class Summarising {
  /** The address of what concerns the whole run, and goes to the driver. */
  private static final long DRIVER = -1;

  /** A task hands on its summaries after this many groups or rows, which bounds its memory. */
  private static final int MOST_GROUPS = 1 << 18;

  private static final long MOST_ROWS = 1 << 23;

  /** What the driver learns of the rows. Its size does not grow with them. */
  record Report(RunFacts facts, Remarks remarks, long summaries) {
    Report plus(Report other) {
      return new Report(
          facts.plus(other.facts), remarks.add(other.remarks), summaries + other.summaries);
    }
  }

  private final JavaRDD<Tuple2<Long, byte[]>> messages;

  /** Starts no job yet. A part of the posterior says which rows to skip. */
  Summarising(LearningPlan plan, JavaRDD<Meeting> parts, Shards shards) {
    messages =
        parts
            .mapPartitionsWithIndex(
                (partition, meeting) -> summarise(plan, partition, meeting.next(), shards), false)
            .persist(StorageLevel.MEMORY_AND_DISK());
  }

  /** Makes the pass. */
  Report report() {
    Report none = new Report(RunFacts.NONE, new Remarks(), 0);
    return messages
        .filter(message -> message._1() == DRIVER)
        .map(message -> new Parcel<>(Wire.<Report>read(message._2())))
        .treeAggregate(new Parcel<>(none), Summarising::sum, Summarising::sum)
        .get();
  }

  private static Parcel<Report> sum(Parcel<Report> first, Parcel<Report> second) {
    return new Parcel<>(first.get().plus(second.get()));
  }

  /** Each shard's lists of {@link GroupPiece}. */
  JavaRDD<byte[]> pieces(Shards shards) {
    return shards.deliver(messages.filter(message -> message._1() != DRIVER));
  }

  void release() {
    messages.unpersist(false);
  }

  private static Iterator<Tuple2<Long, byte[]>> summarise(
      LearningPlan plan, int partition, Meeting meeting, Shards shards) {
    Tasks.begin();
    SplitRun<Object> run = plan.run();
    Instalments instalments = new Instalments(meeting.rows(), MOST_ROWS);
    int[] sequence = {0};
    return Lazy.batches(
        () -> {
          if (!instalments.hasNext()) {
            return null;
          }
          Remarks remarks = new Remarks();
          PartReading<Object> reading = run.reading(meeting.posterior(), remarks);
          Part rows = instalments.next(() -> reading.newGroups() >= MOST_GROUPS);
          Map<Integer, List<GroupPiece>> pieces = new TreeMap<>();
          RunFacts facts =
              reading.read(
                  rows,
                  rows::origin,
                  (piece, hash) ->
                      pieces
                          .computeIfAbsent(shards.of(hash), shard -> new ArrayList<>())
                          .add(piece));
          meeting.rows().warnings().forEach(remarks::warn);
          long count = pieces.values().stream().mapToLong(List::size).sum();
          List<Tuple2<Long, byte[]>> sent = new ArrayList<>();
          sent.add(new Tuple2<>(DRIVER, Wire.write(new Report(facts, remarks, count))));
          pieces.forEach(
              (shard, list) ->
                  sent.add(
                      new Tuple2<>(
                          Shards.address(shard, partition, sequence[0]), Wire.write(list))));
          sequence[0]++;
          return sent;
        });
  }
}
