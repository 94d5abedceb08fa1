package org.bayesnodes.spark;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.operation.learn.RunFacts;
import org.bayesnodes.operation.learn.Shard;
import org.bayesnodes.operation.learn.SplitRun;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Refusals;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.table.Manifest;
import org.bayesnodes.spark.table.Origins;
import org.bayesnodes.spark.table.Part;
import org.bayesnodes.spark.table.Routing;
import org.bayesnodes.spark.table.ShardedPosterior;
import org.bayesnodes.spark.table.Source;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A learner's run as Spark jobs: summarise the partitions, merge by group, make the passes over all
 * groups, and fit. Results travel only as the output of tasks, so one that is run again counts
 * once.
 */
final class DistributedLearner {
  /** A shard, and what its merging had to say. */
  private record Merged(Shard<Object> shard, Remarks remarks) {}

  private record Survey(RunFacts facts, Remarks remarks) {}

  private record Size(int groups, Remarks remarks) {}

  /** So many carried rows take about as long to fit as a small group. */
  private static final int ROWS_A_SUMMARY = 2000;

  private final Source data;
  private final @Nullable Source previous;
  private final LearningPlan plan;
  private final SplitRun<Object> run;
  private final long storedRows;
  private final Remarks remarks = new Remarks();

  private DistributedLearner(String[] words, Source data, @Nullable Source given) {
    this.data = data;
    plan = new LearningPlan(words, data, given);
    run = plan.run();
    previous = run.hasHistory() ? given : null;
    storedRows = previous == null ? 0 : previous.count();
  }

  static Learned run(String[] words, Source data, @Nullable Source previous) {
    return Refusals.unwrapped(() -> new DistributedLearner(words, data, previous).run());
  }

  private Learned run() {
    Summarising rows =
        new Summarising(
            plan,
            Shards.most(data.spark(), run.groups()),
            SummarisingTask.mostGroups(data.spark()));
    try {
      Summarising.Report report = read(rows);
      Shards shards =
          shards(report.summaries() + storedRows + report.carried().all() / ROWS_A_SUMMARY);
      ShardedPosterior stored = previous == null ? null : sharded(previous, shards);
      RunFacts history = stored == null ? RunFacts.NONE : survey(stored);
      remarks.add(report.remarks());
      RunFacts facts = run.settle(history, report.facts(), data.origins()::name, remarks);
      if (run.sampled() != null) {
        int cores = data.spark().sparkContext().defaultParallelism();
        return new SampledFitting(
                plan, facts, data.origins(), report.carried().tooLargeForOne(cores))
            .run(data.spark(), rows, shards, stored, remarks);
      }
      JavaRDD<Parcel<Merged>> merged =
          merge(rows.pieces(shards, Set.of()), stored, facts)
              .persist(StorageLevel.MEMORY_AND_DISK());
      try {
        return fit(merged, facts);
      } finally {
        merged.unpersist(false);
      }
    } finally {
      rows.release();
    }
  }

  private Shards shards(long summaries) {
    return Shards.fewer(data.spark(), run.groups(), summaries, run.groupsAtOnce());
  }

  private ShardedPosterior sharded(Source posterior, Shards shards) {
    Manifest manifest =
        Manifest.wantedBy(posterior.schema(), table -> run.survey(table, new Remarks()));
    return new ShardedPosterior(posterior, manifest, run.groups(), shards);
  }

  /** Only to skip the rows that were counted before must each row meet its group's history. */
  private Summarising.Report read(Summarising rows) {
    Manifest manifest =
        Manifest.wantedBy(
            data.schema(),
            table -> run.reading(null, new Remarks()).read(table, row -> row, piece -> {}));
    if (previous != null && run.skipsCountedRows()) {
      return rows.read(sharded(previous, shards(storedRows)).meet(data, manifest));
    }
    return rows.read(
        data.parts(manifest.fields()),
        new Routing(
            manifest,
            run.groups(),
            Groups.Source.DATA,
            Shards.most(data.spark(), run.groups()),
            data.origins()));
  }

  private RunFacts survey(ShardedPosterior stored) {
    LearningPlan sent = plan;
    JavaRDD<Parcel<Survey>> surveys =
        stored
            .parts()
            .map(
                part -> {
                  Tasks.begin();
                  Remarks own = new Remarks();
                  RunFacts found = sent.run().survey(part, own);
                  part.warnings().forEach(own::warn);
                  return new Parcel<>(new Survey(found, own));
                });
    RunFacts facts = RunFacts.NONE;
    for (Parcel<Survey> survey : surveys.collect()) {
      facts = facts.plus(survey.get().facts());
      remarks.add(survey.get().remarks());
    }
    return facts;
  }

  private JavaRDD<Parcel<Merged>> merge(
      JavaRDD<byte[]> pieces, @Nullable ShardedPosterior stored, RunFacts facts) {
    LearningPlan sent = plan;
    Origins origins = data.origins();
    Parcel<RunFacts> known = new Parcel<>(facts);
    return stored == null
        ? pieces.mapPartitions(own -> merge(sent, null, own, known.get(), origins))
        : pieces.zipPartitions(
            stored.parts(), (own, part) -> merge(sent, part.next(), own, known.get(), origins));
  }

  private static Iterator<Parcel<Merged>> merge(
      LearningPlan plan,
      @Nullable Part stored,
      Iterator<byte[]> pieces,
      RunFacts facts,
      Origins origins) {
    Tasks.begin();
    Remarks remarks = new Remarks();
    Shard<Object> shard =
        plan.run().merge(stored, Lazy.read(pieces), origins::name, facts, remarks);
    return List.of(new Parcel<>(new Merged(shard, remarks))).iterator();
  }

  private Learned fit(JavaRDD<Parcel<Merged>> merged, RunFacts facts) {
    long groups = 0;
    for (Parcel<Size> size :
        merged
            .map(own -> new Parcel<>(new Size(own.get().shard().size(), own.get().remarks())))
            .collect()) {
      groups += size.get().groups();
      remarks.add(size.get().remarks());
    }
    JavaRDD<Parcel<Shard<Object>>> shards = merged.map(own -> new Parcel<>(own.get().shard()));
    double[][] totals = Passes.make(plan, shards, groups, remarks);
    LearningPlan sent = plan;
    Parcel<RunFacts> known = new Parcel<>(facts);
    long all = groups;
    Origins origins = data.origins();
    return new Learned(
        data.spark(),
        run,
        shards.flatMap(shard -> fit(sent.run(), shard.get(), known.get(), origins, all, totals)),
        remarks);
  }

  private static Iterator<Tuple2<Learned.Content, byte[]>> fit(
      SplitRun<Object> run,
      Shard<Object> shard,
      RunFacts facts,
      Origins origins,
      long groups,
      double[][] totals) {
    Tasks.begin();
    Results results = new Results();
    run.write(shard, Passes.fitter(run, shard, groups, totals), results.output(facts, origins));
    return results.finish().iterator();
  }
}
