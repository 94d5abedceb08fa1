package org.bayesnodes.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.bayesnodes.operation.learn.GroupPiece;
import org.bayesnodes.operation.learn.RunFacts;
import org.bayesnodes.operation.learn.SampledRun;
import org.bayesnodes.spark.Message.Content;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Meeting;
import org.bayesnodes.spark.table.Part;
import org.bayesnodes.spark.table.Routing;
import scala.Tuple2;

/**
 * The one pass over a learner's rows. Each partition is summarised where it lies, unless it has
 * hardly any group twice. Then its summaries would outweigh its rows, so those are sent to their
 * groups' shards, and summarised there.
 *
 * <p>A partition that Spark works out again may come back in another order. So the driver settles
 * beforehand which way each partition takes, and all its rows of one group travel together through
 * one shuffle.
 */
final class Summarising {
  /** What the driver learns of the rows. It stays small. */
  record Report(RunFacts facts, Remarks remarks, long summaries, RowCounts carried) {
    Report plus(Report other) {
      return new Report(
          facts.plus(other.facts),
          remarks.add(other.remarks),
          summaries + other.summaries,
          carried.plus(other.carried));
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

  /** Makes the pass over rows that may go to their shards first. */
  Report read(JavaRDD<Part> parts, Routing routing) {
    int most = mostGroups;
    Set<Integer> crowded = new HashSet<>();
    Set<Integer> frequent = new HashSet<>();
    List<int[]> looks =
        routing.hasGroups()
            ? parts.map(part -> routing.frequentIfCrowded(part, most)).collect()
            : List.of();
    for (int partition = 0; partition < looks.size(); partition++) {
      if (looks.get(partition) != null) {
        crowded.add(partition);
        Arrays.stream(looks.get(partition)).forEach(frequent::add);
      }
    }
    Report report = read(only(parts, crowded, false).map(part -> new Meeting(null, part)));
    if (crowded.isEmpty()) {
      return report;
    }
    JavaRDD<Meeting> arrived =
        routing
            .send(only(parts, crowded, true).setName("Rows for their groups' shards"), frequent)
            .mapPartitions(rows -> List.of(new Meeting(null, routing.table(rows))).iterator());
    return report.plus(round(arrived, parts.getNumPartitions()));
  }

  /** The parts that are, or are not, among these. The others' partitions are left empty. */
  private static JavaRDD<Part> only(JavaRDD<Part> parts, Set<Integer> partitions, boolean among) {
    return parts.mapPartitionsWithIndex(
        (partition, part) ->
            partitions.contains(partition) == among ? part : Collections.emptyIterator(),
        false);
  }

  /** Makes the pass where the rows lie. A part of the posterior says which rows to skip. */
  Report read(JavaRDD<Meeting> parts) {
    return round(parts, 0);
  }

  private Report round(JavaRDD<Meeting> parts, int firstSender) {
    SummarisingTask task = new SummarisingTask(plan, shards, mostGroups);
    JavaRDD<Message> messages =
        parts
            .mapPartitionsWithIndex(
                (partition, meeting) ->
                    meeting.hasNext()
                        ? task.run(firstSender + partition, meeting.next())
                        : Collections.<Message>emptyIterator(),
                false)
            .persist(StorageLevel.MEMORY_AND_DISK());
    rounds.add(messages);
    Report none = new Report(RunFacts.NONE, new Remarks(), 0, RowCounts.NONE);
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

  private JavaRDD<Tuple2<Long, byte[]>> pieces() {
    return addressed(rounds.stream().reduce(JavaRDD::union).orElseThrow(), Content.PIECES);
  }

  /**
   * Each of these shards' lists of {@link GroupPiece}.
   *
   * @param spread the hash codes of the groups whose pieces leave their rows behind
   */
  JavaRDD<byte[]> pieces(Shards fewer, Set<Integer> spread) {
    LearningPlan sent = plan;
    return fewer.deliver(
        spread.isEmpty()
            ? pieces()
            : pieces()
                .map(
                    message -> new Tuple2<>(message._1(), summarised(sent, message._2(), spread))));
  }

  private static byte[] summarised(LearningPlan plan, byte[] message, Set<Integer> spread) {
    Tasks.begin();
    List<GroupPiece> pieces = Wire.read(message);
    if (pieces.stream().noneMatch(piece -> spread.contains(piece.hash()))) {
      return message;
    }
    SampledRun<Object> rows = plan.sampled();
    pieces.replaceAll(piece -> spread.contains(piece.hash()) ? rows.summarised(piece) : piece);
    return Wire.write(pieces);
  }

  /** The lists of pieces that may hold rows of these groups, where they were made. */
  JavaRDD<byte[]> piecesOf(Set<Integer> spread) {
    Shards all = shards;
    Set<Integer> wanted = spread.stream().map(all::of).collect(Collectors.toSet());
    return pieces()
        .filter(message -> wanted.contains(all.getPartition(message._1())))
        .map(Tuple2::_2);
  }

  void release() {
    rounds.forEach(messages -> messages.unpersist(false));
  }
}
