package org.bayesnodes.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;
import org.bayesnodes.operation.learn.RunFacts;
import org.bayesnodes.operation.learn.SpreadGroup;
import org.bayesnodes.spark.ship.Lazy;
import org.bayesnodes.spark.ship.Parcel;
import org.bayesnodes.spark.ship.Remarks;
import org.bayesnodes.spark.ship.Shards;
import org.bayesnodes.spark.ship.Wire;
import org.bayesnodes.spark.table.Origins;
import org.bayesnodes.spark.table.Part;
import org.bayesnodes.spark.table.ShardedPosterior;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Fits a model that makes passes over its rows: most groups in their shards, the largest here. */
final class SampledFitting implements Serializable {
  private static final long serialVersionUID = 1L;

  private final LearningPlan plan;
  private final Parcel<RunFacts> facts;
  private final Origins origins;
  private final Set<Integer> spread;

  /** {@code spread} are the hash codes of the groups whose rows stay where they were read. */
  SampledFitting(LearningPlan plan, RunFacts facts, Origins origins, Set<Integer> spread) {
    this.plan = plan;
    this.facts = new Parcel<>(facts);
    this.origins = origins;
    this.spread = spread;
  }

  Learned run(
      SparkSession spark,
      Summarising rows,
      Shards shards,
      @Nullable ShardedPosterior stored,
      Remarks remarks) {
    JavaRDD<byte[]> pieces = rows.pieces(shards, spread);
    JavaRDD<Tuple2<Learned.Content, byte[]>> written =
        stored == null
            ? pieces.mapPartitions(own -> write(null, own))
            : pieces.zipPartitions(stored.parts(), (own, part) -> write(part.next(), own));
    if (spread.isEmpty()) {
      return new Learned(spark, plan.run(), written, remarks);
    }
    written.persist(StorageLevel.MEMORY_AND_DISK());
    try {
      List<SpreadGroup<Object>> groups = new ArrayList<>();
      Learned.messages(written, Learned.Content.SPREAD_GROUPS)
          .collect()
          .forEach(message -> groups.addAll(Wire.read(message)));
      Results results = new Results();
      plan.sampled()
          .write(
              new SpreadFits(plan, rows.piecesOf(spread)).fit(groups),
              results.output(facts.get(), origins));
      JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
      return new Learned(
          spark, plan.run(), written.union(context.parallelize(results.finish(), 1)), remarks);
    } finally {
      written.unpersist(false);
    }
  }

  private Iterator<Tuple2<Learned.Content, byte[]>> write(
      @Nullable Part stored, Iterator<byte[]> pieces) {
    Tasks.begin();
    Results results = new Results();
    results.add(
        Learned.Content.SPREAD_GROUPS,
        plan.sampled()
            .write(stored, Lazy.read(pieces), spread, results.output(facts.get(), origins)));
    return results.finish().iterator();
  }
}
