package org.bayesnodes.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.sql.SparkSession;
import org.bayesnodes.base.run.Require;
import org.bayesnodes.operation.learn.GroupPiece;
import org.bayesnodes.operation.learn.PartReading;
import org.bayesnodes.operation.learn.RunFacts;
import org.bayesnodes.operation.learn.SampledRun;
import org.bayesnodes.operation.learn.SplitRun;
import org.bayesnodes.spark.Message.Content;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Instalments;
import org.bayesnodes.spark.table.Meeting;
import org.bayesnodes.spark.table.Part;
import org.jspecify.annotations.Nullable;

/** What each task of {@link Summarising} does with its part of the rows. */
final class SummarisingTask implements Serializable {
  /** The setting that changes {@link #MOST_GROUPS}. */
  static final String SETTING = "spark.bayesnodes.groupsPerTask";

  /** A task hands on its summaries after this many groups or rows, which bounds its memory. */
  private static final int MOST_GROUPS = 1 << 18;

  private static final long MOST_ROWS = 1 << 23;

  /** Where the pieces carry the rows themselves, those have at most so many numbers. */
  private static final long MOST_NUMBERS = 1 << 21;

  private static final long serialVersionUID = 1L;

  private final LearningPlan plan;
  private final Shards shards;
  private final int mostGroups;

  SummarisingTask(LearningPlan plan, Shards shards, int mostGroups) {
    this.plan = plan;
    this.shards = shards;
    this.mostGroups = mostGroups;
  }

  static int mostGroups(SparkSession spark) {
    int groups = Integer.parseInt(spark.conf().get(SETTING, Integer.toString(MOST_GROUPS)));
    Require.between("setting " + SETTING, groups, 2, Integer.MAX_VALUE);
    return groups;
  }

  Iterator<Message> run(int sender, Meeting meeting) {
    Tasks.begin();
    return Lazy.batches(new Progress(sender, meeting)::next);
  }

  private final class Progress {
    private final SplitRun<Object> run = plan.run();
    private final int sender;
    private final Meeting meeting;
    private final Instalments instalments;
    private int sequence;

    Progress(int sender, Meeting meeting) {
      this.sender = sender;
      this.meeting = meeting;
      instalments = new Instalments(meeting.rows());
    }

    /** The messages of the next instalment; null after the last. */
    @Nullable List<Message> next() {
      if (!instalments.hasNext()) {
        return null;
      }
      sequence++;
      return summarise();
    }

    private List<Message> summarise() {
      Remarks remarks = new Remarks();
      PartReading<Object> reading = run.reading(meeting.posterior(), remarks);

      SampledRun<Object> carried = run.sampled();
      long most = carried == null ? MOST_ROWS : MOST_NUMBERS / carried.width();
      Part rows = instalments.next(most, () -> reading.newGroups() >= mostGroups);
      List<GroupPiece> pieces = new ArrayList<>();
      RunFacts facts = reading.read(rows, rows::origin, pieces::add);
      meeting.rows().warnings().forEach(remarks::warn);
      var report = new Summarising.Report(facts, remarks, pieces.size(), RowCounts.of(pieces));
      List<Message> sent = new ArrayList<>();
      sent.add(message(Content.REPORT, 0, Wire.write(report)));
      pieces.stream()
          .collect(Collectors.groupingBy(piece -> shards.of(piece.hash())))
          .forEach((shard, list) -> sent.add(message(Content.PIECES, shard, Wire.write(list))));
      return sent;
    }

    private Message message(Content content, int shard, byte[] bytes) {
      return new Message(content, Shards.address(shard, sender, sequence), bytes);
    }
  }
}
