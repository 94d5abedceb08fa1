package org.bayesnodes.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.bayesnodes.operation.learn.GroupPiece;
import org.bayesnodes.operation.learn.RunFacts;
import org.bayesnodes.spark.Message.Content;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Meeting;
import org.bayesnodes.spark.table.Routing;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * The one pass over a learner's rows. Each partition is summarised where it lies. Where a task sees
 * hardly any group twice, its summaries would outweigh its rows, so it sends the rest of them to
 * their groups' shards, to be summarised there.
 */
final class Summarising {
  /**
   * What the driver learns of the rows. Its size does not grow with them.
   *
   * @param sendsRows whether some were left to the shards
   */
  record Report(RunFacts facts, Remarks remarks, long summaries, boolean sendsRows) {
    Report plus(Report other) {
      return new Report(
          facts.plus(other.facts),
          remarks.add(other.remarks),
          summaries + other.summaries,
          sendsRows || other.sendsRows);
    }
  }

  private final LearningPlan plan;
  private final Shards shards;
  private final int mostGroups;
  private final List<JavaRDD<Message>> rounds = new ArrayList<>();

  /** A task holds at most {@code mostGroups} at once. */
  Summarising(LearningPlan plan, Shards shards, int mostGroups) {
    this.plan = plan;
    this.shards = shards;
    this.mostGroups = mostGroups;
  }

  /**
   * Makes the pass. A part of the posterior says which rows to skip.
   *
   * @param routing null where the rows lie in their shards already
   */
  Report read(JavaRDD<Meeting> parts, @Nullable Routing routing) {
    Report report = round(parts, 0, routing);
    if (routing == null || !report.sendsRows()) {
      return report;
    }
    JavaRDD<Meeting> arrived =
        shards
            .deliver(addressed(rounds.get(0), Content.ROWS))
            .mapPartitions(rows -> List.of(new Meeting(null, routing.table(rows))).iterator());
    return report.plus(round(arrived, parts.getNumPartitions(), null));
  }

  private Report round(JavaRDD<Meeting> parts, int firstSender, @Nullable Routing routing) {
    SummarisingTask task = new SummarisingTask(plan, shards, mostGroups, routing);
    JavaRDD<Message> messages =
        parts
            .mapPartitionsWithIndex(
                (partition, meeting) -> task.run(firstSender + partition, meeting.next()), false)
            .persist(StorageLevel.MEMORY_AND_DISK());
    rounds.add(messages);
    Report none = new Report(RunFacts.NONE, new Remarks(), 0, false);
    return addressed(messages, Content.REPORT)
        .map(message -> new Parcel<>(Wire.<Report>read(message._2())))
        .treeAggregate(new Parcel<>(none), Summarising::sum, Summarising::sum)
        .get();
  }

  private static Parcel<Report> sum(Parcel<Report> first, Parcel<Report> second) {
    return new Parcel<>(first.get().plus(second.get()));
  }

  private static JavaRDD<Tuple2<Long, byte[]>> addressed(JavaRDD<Message> all, Content content) {
    return all.filter(message -> message.content == content)
        .map(message -> new Tuple2<>(message.address, message.bytes));
  }

  /** Each of these shards' lists of {@link GroupPiece}. */
  JavaRDD<byte[]> pieces(Shards fewer) {
    return fewer.deliver(
        addressed(rounds.stream().reduce(JavaRDD::union).orElseThrow(), Content.PIECES));
  }

  void release() {
    rounds.forEach(messages -> messages.unpersist(false));
  }
}
